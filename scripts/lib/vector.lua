-- Lengths, angles and easing. A vector is two numbers, so nothing here allocates.
local sqrt, sin, cos, pi = math.sqrt, math.sin, math.cos, math.pi

---@class lib.vector
local vector = {}

---A full turn, in radians.
vector.TURN = 2 * pi

---@param x number
---@param y number
---@return number
function vector.length(x, y)
  return sqrt(x * x + y * y)
end

---The vector with this angle and length.
---@param angle number
---@param length number
---@return number x
---@return number y
function vector.polar(angle, length)
  return cos(angle) * length, sin(angle) * length
end

---@param x number
---@param y number
---@param angle number
---@return number x
---@return number y
function vector.rotate(x, y, angle)
  local c, s = cos(angle), sin(angle)
  return x * c - y * s, x * s + y * c
end

---The same direction with a new length. A zero vector stays zero.
---@param x number
---@param y number
---@param length number
---@return number x
---@return number y
function vector.resize(x, y, length)
  local now = sqrt(x * x + y * y)
  if now == 0 then return 0, 0 end
  return x / now * length, y / now * length
end

---The shortest turn from one angle to another, -pi to pi.
---@param from number
---@param to number
---@return number
function vector.turn(from, to)
  return (to - from + pi) % (2 * pi) - pi
end

---@param value number
---@param low number
---@param high number
---@return number
function vector.clamp(value, low, high)
  return value < low and low or value > high and high or value
end

---`from` at 0, `to` at 1.
---@param from number
---@param to number
---@param share number
---@return number
function vector.lerp(from, to, share)
  return from + (to - from) * share
end

---Moves a value toward a goal by at most `step`.
---@param value number
---@param goal number
---@param step number
---@return number
function vector.approach(value, goal, step)
  return vector.clamp(goal, value - step, value + step)
end

return vector
