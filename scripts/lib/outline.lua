-- Outlines, as `{ x1, y1, x2, y2, ... }` about the origin.
local choose = require "choose"
local vector = require "vector"

---@class lib.outline
local outline = {}

---@class lib.RockParameters
---@field granularity integer The circle is cut into this many equal segments, with one vertex in each.
---@field min_vary number How far along its segment a vertex lies, in percent; 50 is evenly spaced.
---@field max_vary number
---@field min_radius number How far from the centre a vertex lies.
---@field max_radius number

---A rock. The same seed gives the same rock, and a small change of parameters gives a small change of shape.
---@param parameters lib.RockParameters
---@param seed integer
---@param scale? number Default 1.
---@return number[]
function outline.rock(parameters, seed, scale)
  local points, segment = {}, vector.TURN / parameters.granularity
  for i = 1, parameters.granularity do
    local along = vector.lerp(parameters.min_vary, parameters.max_vary, choose.seeded(seed, 2 * i)) / 100
    local radius = vector.lerp(parameters.min_radius, parameters.max_radius, choose.seeded(seed, 2 * i + 1))
    points[2 * i - 1], points[2 * i] = vector.polar((i - 1 + along) * segment, radius * (scale or 1))
  end
  return points
end

---A regular polygon with a corner pointing right.
---@param sides integer
---@param radius number
---@return number[]
function outline.regular(sides, radius)
  local points = {}
  for i = 1, sides do
    points[2 * i - 1], points[2 * i] = vector.polar((i - 1) * vector.TURN / sides, radius)
  end
  return points
end

---A star with a tip pointing right.
---@param tips integer
---@param outer number
---@param inner number
---@return number[]
function outline.star(tips, outer, inner)
  local points = outline.regular(2 * tips, 1)
  for i = 1, #points do
    points[i] = points[i] * ((i - 1) % 4 < 2 and outer or inner)
  end
  return points
end

---A whole outline from one side of it, nose to tail, reflected in the x axis.
---@param half number[]
---@return number[]
function outline.mirror(half)
  local points = table.move(half, 1, #half, 1, {})
  for i = #half - 1, 1, -2 do
    if half[i + 1] ~= 0 then
      points[#points + 1] = half[i]
      points[#points + 1] = -half[i + 1]
    end
  end
  return points
end

return outline
