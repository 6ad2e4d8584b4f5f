-- The choices: a hull and a card to begin with, a card after each wave, and a bargain after each boss.
local choose = require "lib:choose"
local deck = require "deck"
local footer = require "footer"
local icons = require "look.icons"
local menu = require "lib:menu"
local players = require "asteroids:players"
local progress = require "progress"
local route = require "route"

local tune = game.tunables("voyage", {
  offers = { default = 3, min = 1, max = 5, integer = true, help = "How many cards there are to choose from" },
})

local PAUSE, BOSS_PAUSE = 1.2, 1.9
local REFUSAL = { label = "No deal", text = "Keep the rules as they are.", color = "#8494b8" }

---@class voyage.Offer
---@field player integer
---@field title string
---@field items lib.Item[]
---@field focus integer

local state = game.state()
local draft = {}

game.define("event", "offered", { help = "(player, cards) A player is to choose among these, by full name." })
game.define("event", "draft_due", { help = "(number) It is time to choose, after this wave; 0 before the first." })
game.define("sound", "card", { wave = "triangle", notes = { 440, 554, 659, 880, 1109 }, duration = 0.4, volume = 0.3 })

-- The full names of up to `count` cards for `player`, or with `bargains`, of those. None is held already.
game.rule("deal", function(args)
  local pool = choose.definitions("card", function(card)
    return card.family ~= "hull" and (card.family == "bargain") == (args.bargains or false) and progress.is_open(card)
      and not deck.holds(args.player, card.id)
  end)
  local dealt = {}
  while #dealt < args.count do
    local card = choose.weighted(pool)
    if not card then break end
    dealt[#dealt + 1] = card.id
    for index = #pool, 1, -1 do
      if pool[index] == card then table.remove(pool, index) end
    end
  end
  return dealt
end)

---@param offer voyage.Offer
local function show(offer)
  menu.open("voyage:draft", { player = offer.player, title = offer.title, items = offer.items, focus = offer.focus,
    subject = offer, color = game.players > 1 and players.color(offer.player) or nil })
end

---@param player integer
---@param title string
---@param names string[]
---@param last? lib.Item
local function offer(player, title, names, last)
  local items = {}
  for index, name in ipairs(names) do
    local card = deck.card(name)
    local is_open = progress.is_open(card)
    items[index] = { label = card.label, text = card.text, color = deck.COLORS[card.family], card = name,
      disabled = not is_open, note = is_open and card.family:upper() or ("CLEAR %d WAVES"):format(card.unlock) }
  end
  items[#items + 1] = last
  game.emit("offered", player, names)
  show { player = player, title = title, items = items, focus = 1 }
end

---@param player integer
local function offer_owed(player)
  local hand = deck.hand(player)
  local names = hand.owed > 0 and game.call("deal", { player = player, count = tune.offers }) or {}
  hand.owed = math.max(0, hand.owed - 1)
  if names[1] then offer(player, "Take a card", names) end
end

-- The pages are the cards on offer, and then those that are held.
---@param from voyage.Offer
local function read_code(from)
  if state.reading then -- Another player asked on the same tick.
    state.reading.others = { from, table.unpack(state.reading.others or {}) }
    return
  end
  local pages = {}
  for _, item in ipairs(from.items) do pages[#pages + 1] = item.card end
  local page = math.min(from.focus, #pages)
  for _, name in ipairs(deck.hand(from.player).cards) do pages[#pages + 1] = name end
  state.reading = { pages = pages, page = page }
  footer.open("voyage:reader", { subject = from })
end

game.define("lib:menu", "draft", {
  help = "A choice of cards",
  layout = "cards", color = "#ffc46b", back = "Show the code",
  icon = function(item) icons.badge(item.card and game.definition("card", item.card), item.color) end,
  focused = function(item, _, from)
    for index, listed in ipairs(from.items) do from.focus = listed.card == item.card and index or from.focus end
  end,
  choose = function(item, _, from)
    if item.card and game.definition("card", item.card) then
      game.call("give", { player = from.player, card = item.card })
      game.sound("card")
    end
    offer_owed(from.player)
  end,
  closed = function(_, from) read_code(from) end,
  pilot = function(items)
    local index = math.random(#items)
    return items[index].disabled and 1 or index
  end,
})

game.define("lib:menu", "reader", {
  help = "Turns the pages of the cards' code",
  stay = true, color = "#ffc46b", back = "Back to the cards", items = { { label = "Next card" } },
  choose = function() state.reading.page = state.reading.page % #state.reading.pages + 1 end,
  closed = function(_, from)
    for _, other in ipairs(state.reading.others or {}) do show(other) end
    state.reading = nil
    show(from)
  end,
  pilot = function() return nil end,
})

---The card whose code is being read.
---@return table?
function draft.reading()
  local reading = state.reading
  return reading and game.definition("card", reading.pages[reading.page])
end

-- The autopilot sets off at once, since it also flies behind the title.
---@param player integer
local function embark(player)
  local hulls, open = choose.definitions("card", function(card) return card.family == "hull" end), {}
  table.sort(hulls, function(a, b) return a.unlock < b.unlock end)
  for index, hull in ipairs(hulls) do
    open[#open + 1] = progress.is_open(hull) and hull.id or nil
    hulls[index] = hull.id
  end
  local is_bot = game.autopilot(player)
  deck.hand(player).owed = is_bot and 0 or 1
  if #open > 1 and not is_bot then return offer(player, "Choose a hull", hulls) end
  if open[1] then game.call("give", { player = player, card = choose.any(open) }) end
  local first = is_bot and game.call("deal", { player = player, count = 1 })[1]
  if first then game.call("give", { player = player, card = first }) end
  offer_owed(player)
end

-- Offers each player what the wave has earned.
game.on("draft_due", "draft", function(number)
  for player = 1, game.over and 0 or game.players do
    if number == 0 then
      embark(player)
    else
      deck.hand(player).owed = 1
      local bargains = route.stop(number).is_boss and game.call("deal", { player = player, count = 2, bargains = true })
      if bargains and bargains[1] then offer(player, "A bargain", bargains, REFUSAL) else offer_owed(player) end
    end
  end
end)

-- The first choice waits a tick, for the autopilot to take its seats.
game.on("start", "schedule_first_draft", function() game.after(2 * game.dt, "draft_due", 0) end)

-- Leaves a moment to see the wave end.
game.on("asteroids:wave_cleared", "schedule_draft", function(number)
  if number == route.length() then return end
  game.after(route.stop(number).is_boss and BOSS_PAUSE or PAUSE, "draft_due", number)
end)

return draft
