-- Each player's score and lives. A mod may change the fields of a player, in play:
--
--   local player = require("asteroids:players").get(1)
--   player.lives = player.lives + 1

---@class asteroids.Player
---@field number integer From 1.
---@field score number To add to it, call the rule `award`, which also gives extra lives.
---@field shown number The score as the HUD has rolled it so far.
---@field lives integer Counting the ship in play.
---@field waiting boolean Due a ship, as soon as `place_ship` gives a place.
---@field streak integer Hits in a row.
---@field shots integer Fired in this wave.
---@field hits integer Likewise.
---@field bonus number Earned for the last wave.

local state = game.state { players = {} }

---@class asteroids.players
local players = {}

---A player's colour. The first flies the ship type's own.
---@param number integer
---@return Color
function players.color(number)
  local ship = game.definition("entity", "ship")
  if not ship then return "#ffffff" end
  return number > 1 and ship.data.second_color or ship.color or "#ffffff"
end

---In the order of their numbers.
---@return asteroids.Player[]
function players.all()
  return state.players
end

---Nil if there is no such player.
---@param number integer?
---@return asteroids.Player?
function players.get(number)
  return number and state.players[number]
end

---The share of a player's shots in this wave that hit.
---@param player asteroids.Player
---@return number
function players.accuracy(player)
  return math.min(1, player.hits / math.max(1, player.shots))
end

---@param entity Entity
---@return integer?
local function read_owner(entity)
  return entity.data.player or (entity:has("ship") or entity:has("bullet")) and 1 or nil
end

---Whose it is: `data.player`, or the first player's for a ship or bullet that does not say.
---@param entity Entity?
---@return integer?
function players.owner(entity)
  if not entity then return nil end
  if entity.alive then return read_owner(entity) end
  -- Something destroyed on this tick can still be read; something long gone is nobody's.
  local readable, owner = pcall(read_owner, entity)
  return readable and owner or nil
end

---A player's living ship.
---@param number integer
---@return Entity?
function players.ship(number)
  for ship in game.each("ship") do
    if (ship.data.player or 1) == number then return ship end
  end
end

-- Gives each player an empty score sheet.
game.on("start", "seat_players", function()
  for number = 1, game.players do
    state.players[number] = {
      number = number, score = 0, shown = 0, lives = game.get("lives.start"), waiting = true,
      streak = 0, shots = 0, hits = 0, bonus = 0,
    }
  end
end)

return players
