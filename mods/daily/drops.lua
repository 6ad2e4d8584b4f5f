-- Drops go by count: the same kill of a wave leaves the same power-up for everyone, whatever it was that they hit.
local players = require "asteroids:players"
local powerups = require "lib:powerups"
local stream = require "stream"
local vector = require "lib:vector"
local waves = require "asteroids:waves.current"

-- Kills from one drop to the next, as shares of `powerup.drought`.
local SOONEST, LATEST = 0.3, 0.9

local state = game.state { kills = 0, drops = 0 }

-- The default game's choice remembers earlier drops, and not everyone has had the same number.
game.replace("asteroids:choose_powerup", function() return powerups.pick() end)

---@param target Entity
---@param count integer
local function drop(target, count)
  local lot = stream.number("drop", waves.current().number, count)
  stream.within(lot, game.call, "asteroids:drop_powerup", { x = target.x, y = target.y })
end

game.replace("asteroids:roll_for_drop", function(target, by)
  if game.get("powerup.chance") == 0 or target:has("ship") or not players.owner(by) then return end
  if target:has("boss") then return drop(target, 0) end
  state.kills = state.kills + 1
  local share = vector.lerp(SOONEST, LATEST, stream.number("gap", waves.current().number, state.drops))
  if state.kills < share * game.get("powerup.drought") then return end
  state.kills, state.drops = 0, state.drops + 1
  drop(target, state.drops)
end)

-- Each wave counts from nothing.
game.on("asteroids:wave_started", "restart_count", function() state.kills, state.drops = 0, 0 end)
