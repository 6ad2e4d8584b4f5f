-- The wave being played. Other mods reach it with require "asteroids:waves.current".

---@class asteroids.Wave
---@field number integer
---@field name? string The full name of its `wave` definition, if it has one.
---@field rocks integer How many it began with.
---@field started number When, in `game.time`.
---@field cleared? number When it was cleared.
---@field boss_sent? boolean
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
