-- The sky, the rock, the wind, the water and the lava, and the minimap's plainer picture of them.
local cameras = require "look.cameras"
local cave = require "cave"
local choose = require "lib:choose"
local color = require "lib:color"
local grid = require "grid"
local hazards = require "hazards"
local draw = game.draw

local CELL = grid.CELL
local STRATA = { 0.85, 1.35, 2, 2.8 } -- Depths in cells.
local DISTANCES = { 0.74, 0.87 } -- The sizes of the copies of the walls that stand behind them.
local SKY, DISTANT, FLUID, ROCK = -20, -10, -6, -2

local state = game.state()

-- Thousands of points that only `draw` needs. In state they would be in every save.
local traced = game.scratch(function() return {} end)

---@param level cavern.Level
local function trace(level)
  local depths = grid.depths(level.map, 3)
  traced.level, traced.strata = level, {}
  traced.walls = grid.outlines(level.map, grid.depths(level.map, 0), 0.5)
  for index, depth in ipairs(STRATA) do traced.strata[index] = grid.outlines(level.map, depths, depth) end
end

-- Stars above the ground and dust below it. They keep partly with the camera, so they seem far away.
local function draw_motes(tint, keep, width)
  local left, top, right, bottom = game.view_bounds()
  local eye, spacing, points = game.camera() --[[@as Camera]], 130, {}
  local x, y = eye.x * keep, eye.y * keep
  for row = math.floor((top - y) / spacing), math.floor((bottom - y) / spacing) do
    for column = math.floor((left - x) / spacing), math.floor((right - x) / spacing) do
      points[#points + 1] = x + (column + choose.seeded(column * width, row)) * spacing
      points[#points + 1] = y + (row + choose.seeded(row * width, column + 99)) * spacing
    end
  end
  draw.dots(points, { color = tint, width = width, layer = SKY })
end

-- Draws the glow on the horizon, the motes, and the line that the pod must cross.
game.on("draw", "draw_sky", function()
  local left, _, right = game.view_bounds()
  local tint, pod = cave.level().color, game.first("pod")
  local glow, clear = tint .. "30", tint .. "00"
  local from, width = left - CELL, right - left + 2 * CELL
  draw.rect(from, -CELL, width, 6 * CELL, { fill = true, colors = { clear, clear, glow, glow }, layer = SKY })
  draw.rect(from, 5 * CELL, width, 3 * CELL, { fill = true, colors = { glow, glow, clear, clear }, layer = SKY })
  draw_motes("#ffffff70", 0.7, 2)
  draw_motes(tint .. "80", 0.4, 3)
  if not (pod and pod:has("loose")) then return end
  for x = left // 60 * 60, right, 60 do
    draw.path({ 0, 6, 12, -6, 24, 6 }, { x = x, y = grid.SKY, color = pod.color, alpha = 0.7, layer = SKY })
  end
end)

-- Draws the rock, with contours that fade into its depths.
game.on("draw", "draw_rock", function()
  local level = cave.level()
  if traced.level ~= level then trace(level) end
  local fill, on_map = color.mix("#03040a", level.color, 0.11), color.mix("#03040a", level.color, 0.28)
  for _, points in ipairs(traced.walls) do
    draw.polygon(points, { color = level.color, fill = fill, width = 2.4, layer = ROCK })
    draw.polygon(points, { fill = on_map, layer = cameras.MAP_LAYER + 1 })
  end
  for index, outlines in ipairs(traced.strata) do
    local style = { color = level.color, width = 1.2, alpha = 0.5 / index, layer = ROCK }
    for _, points in ipairs(outlines) do draw.polygon(points, style) end
  end
end)

-- Draws the walls again, shrunk toward the camera, so that the cave has depth.
game.on("draw", "draw_distance", function()
  local eye, tint = game.camera() --[[@as Camera]], cave.level().color
  for index, scale in ipairs(DISTANCES) do
    local style = { x = eye.x * (1 - scale), y = eye.y * (1 - scale), scale = scale, layer = DISTANT, width = 1,
      color = color.mix("#02030a", tint, 0.1 + 0.09 * index), fill = color.mix("#02030a", tint, 0.035 * index) }
    for _, points in ipairs(traced.walls) do draw.polygon(points, style) end
  end
end)

-- Draws a streak in each windy cell that is in view.
game.on("draw", "draw_wind", function()
  local left, top, right, bottom = game.view_bounds()
  local map = cave.level().map
  for row = math.floor(top / CELL), math.floor(bottom / CELL) + 2 do
    for column = math.floor(left / CELL), math.floor(right / CELL) + 2 do
      local wind = hazards.WINDS[grid.at(map, column, row)]
      if wind then
        local place, age = grid.middle(column, row), (game.time * 1.4 + choose.seeded(column, row)) % 1
        local aside = (choose.seeded(row, column) - 0.5) * CELL
        draw.line(age * 160 - 120, aside, age * 160 - 60, aside, {
          x = place.x, y = place.y, angle = math.atan(wind[2], wind[1]), layer = FLUID,
          colors = { "#d8f4ff00", "#d8f4ff" }, alpha = 0.7 * math.sin(age * math.pi),
        })
      end
    end
  end
end)

local function draw_fluid(surface, tint, body)
  local left, _, right, bottom = game.view_bounds()
  local level, points = cave.level(), {}
  draw.rect(0, surface, level.width, level.height, { fill = body, layer = cameras.MAP_LAYER })
  if bottom < surface - CELL then return end
  for x = left // 20 * 20 - 40, right + 60, 20 do
    points[#points + 1] = x
    points[#points + 1] = surface + 4 * math.sin(x / 45 + game.time * 2) + 3 * math.sin(x / 71 - game.time * 1.3)
  end
  local clear, glow = tint .. "00", tint .. "38"
  draw.rect(left - CELL, surface - CELL, right - left + 2 * CELL, CELL + 8,
    { fill = true, colors = { clear, clear, glow, glow }, blend = "add", layer = FLUID })
  for ripple = 0, 3 do
    draw.path(points, { y = 9 * ripple * (ripple + 1), color = tint, width = 2.5, alpha = 0.4 ^ ripple, layer = FLUID })
  end
  table.move({ right + 60, bottom + 2 * CELL, left - 60, bottom + 2 * CELL }, 1, 4, #points + 1, points)
  draw.polygon(points, { fill = body, layer = FLUID - 1 })
end

-- Draws water and lava, behind the rock.
game.on("draw", "draw_fluids", function()
  local level = cave.level()
  if level.water then draw_fluid((level.water - 1) * CELL, "#6fc8ff", "#1458c048") end
  if level.lava then draw_fluid(state.lava, "#ffb03c", "#d02a08b0") end
end)
