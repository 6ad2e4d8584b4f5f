-- The wave being played. It is another table for each wave, so ask again each time:
--
--   local number = require("asteroids:waves.current").current().number

---@class asteroids.Wave
---@field number integer From 1; 0 before the first.
---@field name? string The full name of its `wave` definition, if it has one.
---@field rocks integer How many it began with.
---@field started number When, in `game.time`.
---@field cleared? number When it was cleared.
---@field boss_sent? boolean Its boss has come.
---@field surges integer How many it has had.

local state = game.state { wave = { number = 0, rocks = 0, started = 0, surges = 0 } }

---@class asteroids.waves
local waves = {}

---@return asteroids.Wave
function waves.current()
  return state.wave
end

---The current wave's definition; nil for a plain wave.
---@return table?
function waves.definition()
  return state.wave.name and game.definition("wave", state.wave.name)
end

return waves
