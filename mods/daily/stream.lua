-- Random numbers that depend on the seed and on what they are for, and never on what has happened.
local choose = require "lib:choose"

local SEEDS = 1 << 53

local stream = {}

---A number from 0 up to 1.
---@param purpose string
---@param ... integer Which one, such as the wave and the squad.
---@return number
function stream.number(purpose, ...)
  local number = choose.seeded(game.seed, 0)
  for _, key in ipairs { #purpose, purpose:byte(1, -1) } do number = choose.seeded(math.floor(number * SEEDS), key) end
  for _, key in ipairs { ... } do number = choose.seeded(math.floor(number * SEEDS), key) end
  return number
end

---Calls `body` with `math.random` begun afresh from a `stream.number`, so that rules which know nothing of this mod,
---and other mods' waves, draw from that stream too.
---@param number number
---@param body function
---@param ... any
---@return any result
function stream.within(number, body, ...)
  local resume = math.random(SEEDS)
  math.randomseed(math.floor(number * SEEDS))
  local result = body(...)
  math.randomseed(resume)
  return result
end

return stream
