-- Random numbers and textures that depend only on their arguments.
local floor = math.floor

local noise = {}

---From 0 up to 1.
---@param seed integer
---@param x integer
---@param y? integer
---@return number
function noise.hash(seed, x, y)
  local bits = (seed * 7919 + x * 374761393 + (y or 0) * 668265263) & 0xffffffff
  bits = (bits ~ bits >> 15) * 2246822519 & 0xffffffff
  bits = (bits ~ bits >> 13) * 3266489917 & 0xffffffff
  return (bits ~ bits >> 16) / 0x100000000
end

local hash = noise.hash

---Smooth hills about one unit apart, from -1 to 1.
---@param seed integer
---@param x number
---@param y number
---@return number
function noise.smooth(seed, x, y)
  local column, row = floor(x), floor(y)
  local u, v = x - column, y - row
  u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
  local top = hash(seed, column, row) * (1 - u) + hash(seed, column + 1, row) * u
  local bottom = hash(seed, column, row + 1) * (1 - u) + hash(seed, column + 1, row + 1) * u
  return 2 * (top * (1 - v) + bottom * v) - 1
end

---Hills with ever finer hills on them.
---@param seed integer
---@param x number
---@param y number
---@return number
function noise.rough(seed, x, y)
  local sum, weight = 0, 0.55
  for octave = 1, 4 do
    sum = sum + weight * noise.smooth(seed + 31 * octave, x, y)
    x, y, weight = 1.7 * x - 1.2 * y, 1.2 * x + 1.7 * y, weight * 0.55
  end
  return sum
end

---A crazy paving of cells about one unit across.
---@param seed integer
---@param x number
---@param y number
---@return number crack How far it is from the nearest border, roughly.
---@return number shade The cell's own number, from 0 up to 1.
function noise.cells(seed, x, y)
  local nearest, second, shade = math.huge, math.huge, 0
  for row = floor(y) - 1, floor(y) + 1 do
    for column = floor(x) - 1, floor(x) + 1 do
      local dx, dy = column + hash(seed, column, row) - x, row + hash(seed + 1, column, row) - y
      local distance = math.sqrt(dx * dx + dy * dy)
      if distance < nearest then
        nearest, second, shade = distance, nearest, hash(seed + 2, column, row)
      elseif distance < second then
        second = distance
      end
    end
  end
  return second - nearest, shade
end

return noise
