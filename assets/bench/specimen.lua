-- The concave bodies that the scenes are made of: the same as those of engine/cli/bench/specimen.h.
-- The LÖVE comparisons load this file too, so it keeps to Lua 5.1 and knows no engine.
local specimen = { VERTICES = 20, AREA = 1600 }
local TAU, cos, sin = 2 * math.pi, math.cos, math.sin

---A new stream of random numbers, always the same: Park and Miller's, which is exact in doubles.
---@return fun(low: number, high: number): number
function specimen.stream()
  local state = 12345
  return function(low, high)
    state = state * 48271 % 2147483647
    return low + (high - low) * (state / 2147483647)
  end
end

---The fields of the next body in a stream.
---@param between fun(low: number, high: number): number
---@param width number
---@param height number
---@return SpawnFields
function specimen.next(between, width, height)
  local x, y = between(0, width), between(0, height)
  local heading, speed = between(0, TAU), between(0, 60)
  local angle, spin, polygon = between(0, TAU), between(-1, 1), {}
  for k = 0, specimen.VERTICES - 1 do
    local turn, radius = (k + between(0.25, 0.75)) * TAU / specimen.VERTICES, between(6, 10)
    polygon[2 * k + 1], polygon[2 * k + 2] = radius * cos(turn), radius * sin(turn)
  end
  local vx, vy = speed * cos(heading), speed * sin(heading)
  return { x = x, y = y, vx = vx, vy = vy, angle = angle, spin = spin, polygon = polygon }
end

return specimen
