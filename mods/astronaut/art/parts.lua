-- A picture is a list of parts, back to front, each `{ colour, points }`. They are all fills, so they scale as one.
local vector = require "lib:vector"

---@alias astronaut.Part { [1]: Color, [2]: number[] }

---@class astronaut.parts
local parts = {}

---An oval, or the piece of one that lies between two angles, closed by a straight edge.
---@param x number
---@param y number
---@param across number Half its width.
---@param down? number Half its height. Default: round.
---@param from? number
---@param to? number
---@return number[]
function parts.oval(x, y, across, down, from, to)
  local points, steps = {}, 12 + math.ceil(4 * math.sqrt(across))
  for step = 0, to and steps or steps - 1 do
    local angle = vector.lerp(from or 0, to or vector.TURN, step / steps)
    points[#points + 1] = x + across * math.cos(angle)
    points[#points + 1] = y + (down or across) * math.sin(angle)
  end
  return points
end

---An outline with its corners rounded off, by cutting each of them twice.
---@param points number[]
---@return number[]
function parts.smooth(points)
  for _ = 1, 2 do
    local cut = {}
    for i = 1, #points, 2 do
      local following = (i + 1) % #points + 1
      for _, share in ipairs { 0.25, 0.75 } do
        cut[#cut + 1] = vector.lerp(points[i], points[following], share)
        cut[#cut + 1] = vector.lerp(points[i + 1], points[following + 1], share)
      end
    end
    points = cut
  end
  return points
end

---A copy of an outline with each x and y multiplied, then moved.
---@param points number[]
---@param across number
---@param down number -1 turns it over.
---@param x? number
---@param y? number
---@return number[]
function parts.stretch(points, across, down, x, y)
  local copy = {}
  for i = 1, #points, 2 do
    copy[i], copy[i + 1] = points[i] * across + (x or 0), points[i + 1] * down + (y or 0)
  end
  return copy
end

---@param picture astronaut.Part[]
function parts.draw(picture)
  for _, part in ipairs(picture) do game.draw.polygon(part[2], { fill = part[1] }) end
end

return parts
