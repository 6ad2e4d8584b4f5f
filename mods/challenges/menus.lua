-- Choosing a challenge, and what comes after one.
local attempt = require "attempt"
local badge = require "look.badge"
local choose = require "lib:choose"
local kind = require "kind"
local medals = require "medals"
local menu = require "lib:menu"

local COLOR, PILOT_PAUSE = "#ffc46b", 2

local state = game.state { shown = 0 }

game.define("action", "challenges:retry", { label = "Retry", keys = { "R" }, buttons = { "back" } })
game.define("action", "challenges:list", { label = "List", keys = { "L" }, buttons = { "leftstick" } })
game.define("action", "challenges:next", { label = "Next", in_menus = true, keys = { "N" }, buttons = { "y" } })
game.define("event", "opened", { help = "() The game has begun, and it is known who has the seats." })
game.define("event", "tour_due", { help = "() The autopilot's result has been shown for long enough." })

local menus = {}

---@param name string?
---@return integer place 0 if it is not listed.
local function place_of(name)
  for place, challenge in ipairs(kind.all()) do
    if challenge.id == name then return place end
  end
  return 0
end

---The one after the challenge on the field, and after the last the first.
---@return table
function menus.following()
  local all = kind.all()
  return all[place_of(state.attempt and state.attempt.name) % #all + 1]
end

---@param name string
local function begin(name)
  menu.close()
  attempt.begin(name)
end

---@return lib.Item[]
local function challenge_items()
  local items = {}
  for place, challenge in ipairs(kind.all()) do
    local medal, best = medals.held(challenge)
    items[place] = {
      label = challenge.label, name = challenge.id, medal = medal, color = medals.COLORS[medal] or "#8494b8",
      note = best and medals.text(challenge, best),
      text = challenge.text .. "\n" .. (medals.next_needs(challenge, medal) or "GOLD IS YOURS"),
    }
  end
  return items
end

local LIST = game.define("lib:menu", "list", {
  help = "The choice of challenge",
  color = COLOR, back = "End the game", items = challenge_items,
  title = function()
    local counts = medals.tally()
    return ("Medals: %d of %d"):format(counts[1] + 2 * counts[2] + 3 * counts[3], 3 * #kind.all())
  end,
  icon = function(item) badge.draw(item.medal) end,
  choose = function(item) begin(item.name) end,
  closed = medals.finish,
})

---@param focus integer
local function open_list(focus)
  menu.close()
  attempt.clear()
  menu.open(LIST, { focus = math.max(1, focus) })
end

local function back_to_list() open_list(place_of(state.attempt and state.attempt.name)) end

local AFTER = game.define("lib:menu", "after", {
  help = "What follows an attempt",
  color = COLOR, back = "All challenges", items = {},
  choose = function(item) begin(item.name) end,
  closed = back_to_list,
})

---The part of the view under the result's card.
---@return number[]
local function lower_half()
  local height = game.view_height > game.view_width and 400 or 270
  return { 0, game.view_height / 2 + 50, game.view_width, height }
end

local function offer_more()
  local challenge, now = attempt.current()
  if not challenge then return end
  local following = menus.following()
  local items = {
    { label = "Retry", name = challenge.id }, { label = "Next: " .. following.label, name = following.id },
  }
  menu.close()
  menu.open(AFTER, { items = items, focus = medals.earned(challenge, now.result) > 0 and 2 or 1, area = lower_half() })
end

-- The autopilot shows each lively challenge once, from wherever the seed says.
local function tour()
  local lively = choose.definitions("challenges:challenge", function(challenge) return challenge.lively end)
  if state.shown >= #lively then return medals.finish() end
  state.shown = state.shown + 1
  begin(lively[(game.seed + state.shown) % #lively + 1].id)
end

-- The autopilot takes its seat only in the first tick.
game.on("start", "open", function() game.after(0, "opened") end)

-- A person gets the list, at the first challenge that has no medal.
game.on("opened", "offer_list", function()
  if game.autopilot(1) then return tour() end
  for place, challenge in ipairs(kind.all()) do
    if medals.held(challenge) == 0 then return open_list(place) end
  end
  open_list(1)
end)

-- Shows the result, and the ways on from it.
game.on("result_due", "show_result", function()
  state.attempt.shown = game.tick
  for ship in game.each("ship") do ship.visible = false end
  if not game.autopilot(1) then return offer_more() end
  state.attempt.timer = game.after(PILOT_PAUSE, "tour_due")
end)

game.on("tour_due", tour)

local function follow_keys()
  local challenge, now = attempt.current()
  if not challenge or game.over then return end
  for player = 1, game.players do
    if game.pressed("challenges:retry", player) then return begin(challenge.id) end
    if game.pressed("challenges:list", player) then return back_to_list() end
    if now.shown and game.pressed("challenges:next", player) then return begin(menus.following().id) end
  end
end

game.on("tick", follow_keys)
game.on("rubble:frozen", follow_keys)

-- The menu under the card has its place in the view.
game.on("resized", "move_menu", function()
  if state.attempt and state.attempt.shown and menu.is_open() then offer_more() end
end)

-- A challenge whose file or mod has gone gives way to the list.
game.on("reloaded", "drop_missing", function()
  if state.attempt and not attempt.current() and not game.over then open_list(1) end
end)

return menus
