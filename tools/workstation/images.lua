-- Rocks as PPM files: a lumpy dome with a material's relief on it, lit from one side. Returns file names and bytes.
local noise = require "noise"

local SIZES = { { "large", 116 }, { "medium", 66 }, { "small", 38 } }
local LIGHT = { -0.5, -0.55, 0.67 }
local DARKEST = 10 -- Pure black would be a hole.

local function clamp(value) return math.max(0, math.min(1, value)) end

local function mix(from, to, share)
  share = clamp(share)
  local color = {}
  for i = 1, 3 do color[i] = from[i] + (to[i] - from[i]) * share end
  return color
end

-- Bowls with raised rims, many small and a few large.
local function craters(seed, x, y)
  local height = 0
  for index = 1, 26 do
    local radius = 3.5 + 15 / index + 2.5 * noise.hash(seed, index, 1)
    local dx, dy = x + 44 - 88 * noise.hash(seed, index, 2), y + 44 - 88 * noise.hash(seed, index, 3)
    local out = (dx * dx + dy * dy) / (radius * radius)
    if out < 2 then height = height + radius * 0.4 * (out < 1 and out - 0.75 or 0.25 * (2 - out) * (2 - out)) end
  end
  return height
end

-- Each gives the surface at a place in pixels from the middle: its height, its colour, and any shine or glow.
local MATERIALS = {}

MATERIALS[1] = { name = "stone", surface = function(seed, x, y)
  local pits, patches = craters(seed, x, y), noise.rough(seed + 5, x / 17, y / 17)
  local color = mix({ 0.5, 0.42, 0.36 }, { 0.86, 0.76, 0.62 }, 0.6 + 0.8 * patches + pits / 12)
  return { height = pits + 3 * noise.rough(seed, x / 9, y / 9), color = color }
end }

MATERIALS[2] = { name = "ice", surface = function(seed, x, y)
  local warp = noise.rough(seed, x / 12, y / 12)
  local crack, shade = noise.cells(seed, x / 21 + 0.15 * warp, y / 21)
  local color = mix({ 0.2, 0.45, 0.75 }, { 0.66, 0.86, 0.95 }, 0.15 + 0.7 * shade + 0.7 * warp)
  return { height = 6 * crack + 1.4 * warp, color = mix({ 0.9, 0.98, 1 }, color, crack * 11), shine = 0.55 }
end }

MATERIALS[3] = { name = "lava", surface = function(seed, x, y)
  local warp = noise.rough(seed, x / 9, y / 9)
  local crack, shade = noise.cells(seed, x / 19 + 0.25 * warp, y / 19 - 0.2 * warp)
  local heat = clamp(1 - crack * 5.5) * clamp(0.85 + noise.smooth(seed + 9, x / 25, y / 25))
  return {
    height = 9 * math.min(crack, 0.3) + 2.6 * warp,
    color = mix({ 0.3, 0.22, 0.22 }, { 0.52, 0.38, 0.33 }, shade + warp),
    glow = { 1.1 * heat, 0.62 * heat * heat, 0.12 * heat * heat * heat },
  }
end }

-- The surface at each pixel of a square, with `inside` as the distance to the silhouette in pixels.
local function survey(material, side, seed)
  local rows, half = {}, side / 2
  for row = 0, side + 1 do
    rows[row] = {}
    for column = 0, side + 1 do
      local x, y = column - 0.5 - half, row - 0.5 - half
      local distance = math.sqrt(x * x + y * y)
      local lumps = noise.smooth(seed, 0.4 + 1.9 * x / distance, 0.7 + 1.9 * y / distance)
      local chips = noise.rough(seed + 3, 3 * x / distance, 3 * y / distance)
      local reach = math.min(half - 1, half * (0.82 + 0.15 * lumps + 0.07 * chips))
      -- The lumps fade toward the middle, or they would meet there in creases.
      local share = distance / (half * (0.84 + 0.15 * lumps * clamp(distance / half)))
      local point = material.surface(seed, x, y)
      point.height = point.height + 0.62 * half * math.sqrt(math.max(0, 1.08 - share * share))
      point.inside = reach - distance
      rows[row][column] = point
    end
  end
  return rows
end

local function pixel(rows, row, column)
  local point = rows[row][column]
  if point.inside < 0 then return "\0\0\0" end
  local nx = (rows[row][column - 1].height - rows[row][column + 1].height) / 2
  local ny = (rows[row - 1][column].height - rows[row + 1][column].height) / 2
  local lit = clamp((nx * LIGHT[1] + ny * LIGHT[2] + LIGHT[3]) / math.sqrt(nx * nx + ny * ny + 1))
  local gleam = (point.shine or 0) * clamp(12 * lit - 11.2)
  -- The rim darkens toward the sky, which hides the steps of an edge that has no alpha.
  local rim, bytes = clamp(0.4 + point.inside / 2.2), {}
  for i = 1, 3 do
    local value = point.color[i] * (0.24 + 0.8 * lit) + gleam + (point.glow and point.glow[i] or 0)
    bytes[i] = math.max(DARKEST, math.floor(255 * clamp(value) * rim))
  end
  return string.char(table.unpack(bytes))
end

local files = {}
for number, material in ipairs(MATERIALS) do
  for index, size in ipairs(SIZES) do
    local side = size[2]
    local rows, bytes = survey(material, side, 100 * number + 10 * index), { ("P6\n%d %d\n255\n"):format(side, side) }
    for at = 0, side * side - 1 do bytes[at + 2] = pixel(rows, at // side + 1, at % side + 1) end
    files[("%s_%s.ppm"):format(material.name, size[1])] = table.concat(bytes)
  end
end
return files
