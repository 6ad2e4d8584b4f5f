-- The `card` kind, and the hand of cards that each player holds.
local players = require "asteroids:players"

local deck = {}

deck.COLORS = {
  gun = "#ffb45c", shot = "#ff7ad9", escort = "#7dffb0", ship = "#ffe98a", shield = "#7fe3ff", jump = "#c58bff",
  hull = "#dfe9f5", bargain = "#ff5c5c",
}

local STATS = { "rate", "damage", "speed", "range", "size", "thrust", "turn", "drag", "scale", "points" }

local HOOKS = {
  take = "(player) Once, as it is taken. `player` is a table of `asteroids:players`",
  tick = "(ship, dt) On each tick",
  pulse = "(ship) Once in `every` seconds",
  wave = "(ship) As each wave starts",
  volley = "(ship, count) The gun has fired, for the `count`th time",
  fired = "(ship, shot) Any shot of this player's has been made, by the gun or by a card",
  hit = "(ship, shot, target) A shot is about to do its damage",
  missed = "(ship, shot) A shot has faded without a hit",
  kill = "(ship, target) This player has destroyed something",
  deflected = "(ship, other) The shield has met something",
  jumped = "(ship) It is about to leave for hyperspace",
  reentered = "(ship) It is back",
  lost = "(ship) It is being destroyed",
  saves = "(ship) It is about to be destroyed. Return true to prevent that",
  power = "(ship, target, by) Return a number to multiply the damage that `target` takes",
  haste = "(ship) Return a number to multiply the rate of fire",
  draw = "(ship) Draws about the ship, which points right",
}

local fields = {
  help = { type = "string" },
  label = { type = "string", required = true },
  text = { type = "string", required = true, help = "What it does, in a sentence or two" },
  family = { type = "string", default = "ship", help = "Gives its colour, and the part that it adds to the ship",
    choices = { "gun", "shot", "escort", "ship", "shield", "jump", "hull", "bargain" } },
  icon = { type = "table", default = {}, help = "Lines `{ x1, y1, x2, y2, ... }` and circles `{ x, y, radius }`, "
    .. "within 10 of the origin" },
  code = { type = "string", help = "Its own file, from `game.read`, for the menu to show" },
  weight = { type = "number", default = 1, min = 0, help = "How often it is offered, against the others" },
  unlock = { type = "integer", default = 0, min = 0, help = "The waves to clear, over all runs, before it is offered" },
  stats = { type = "table", default = {}, help = "Multipliers, of: " .. table.concat(STATS, ", ") },
  every = { type = "number", default = 1, min = 0.05, help = "Seconds between calls of `pulse`" },
  shape = { type = "points", help = "A hull's outline" },
}
for hook, help in pairs(HOOKS) do fields[hook] = { type = "function", help = help } end

game.define("kind", "card", { help = "A rule that a player drafts for the rest of a voyage", fields = fields })
game.define("event", "card_taken", { help = "(player, card) The card is in that player's hand." })

---@class voyage.Hand
---@field cards string[] Full names, in the order taken.
---@field hooks table<string, string[]> Which of them have each hook, so that an event costs only what listens.
---@field stats table<string, number>
---@field owed integer Drafts still to come before the next wave.

local state = game.state { hands = {} }
local NONE = {}

---@param name string
---@return table
function deck.card(name) return game.definition("card", name) --[[@as table]] end

---@param hand voyage.Hand
local function index(hand)
  local cards = hand.cards
  hand.cards, hand.hooks, hand.stats = {}, {}, {}
  for _, stat in ipairs(STATS) do hand.stats[stat] = 1 end
  for _, name in ipairs(cards) do
    local card = game.definition("card", name)
    if card then
      table.insert(hand.cards, name)
      for stat, times in pairs(card.stats) do hand.stats[stat] = hand.stats[stat] * times end
      for hook in pairs(HOOKS) do
        if card[hook] then
          hand.hooks[hook] = hand.hooks[hook] or {}
          table.insert(hand.hooks[hook], name)
        end
      end
    end
  end
end

local EMPTY = { cards = {}, owed = 0 }
index(EMPTY)

---@param player integer?
---@return voyage.Hand
function deck.hand(player) return state.hands[player or 1] or EMPTY end

---@param player integer
---@param name string A card's full name.
---@return boolean
function deck.holds(player, name)
  for _, held in ipairs(deck.hand(player).cards) do
    if held == name then return true end
  end
  return false
end

---The names of the cards behind `ship` that have a hook.
---@param ship Entity
---@param hook string
---@return string[]
function deck.with(ship, hook) return deck.hand(ship.data.player).hooks[hook] or NONE end

---Calls a hook of each card that has it.
---@param ship Entity?
---@param hook string
function deck.tell(ship, hook, ...)
  if not ship then return end
  for _, name in ipairs(deck.with(ship, hook)) do
    if ship.alive then deck.card(name)[hook](ship, ...) end
  end
end

---Multiplies together what a hook of each card returns.
---@param ship Entity
---@param hook string
---@return number
function deck.product(ship, hook, ...)
  local product = 1
  for _, name in ipairs(deck.with(ship, hook)) do product = product * (deck.card(name)[hook](ship, ...) or 1) end
  return product
end

-- Puts `card`, a full name, in the hand of `player`.
game.rule("give", function(args)
  local card, hand = game.definition("card", args.card), state.hands[args.player]
  if not card then error(("there is no card '%s'"):format(args.card), 0) end
  if not hand or deck.holds(args.player, card.id) then return end
  table.insert(hand.cards, card.id)
  index(hand)
  if card.take then card.take(players.get(args.player)) end
  game.emit("card_taken", args.player, card.id)
end)

local function check_cards()
  for _, name in ipairs(game.defined "card") do
    for stat, times in pairs(deck.card(name).stats) do
      if not EMPTY.stats[stat] or type(times) ~= "number" or times <= 0 then
        error(("card '%s': stats.%s must be a number above 0, and one of: %s")
          :format(name, stat, table.concat(STATS, ", ")), 0)
      end
    end
  end
end

-- Gives each player an empty hand.
game.on("start", "deal_hands", function()
  check_cards()
  for player = 1, game.players do
    state.hands[player] = { cards = {}, owed = 0 }
    index(state.hands[player])
  end
end)

-- Takes up edits to the cards that are held.
game.on("reloaded", "reload_hands", function()
  check_cards()
  for _, hand in ipairs(state.hands) do index(hand) end
end)

return deck
