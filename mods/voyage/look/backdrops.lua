-- Each sector's sky. They are dim, so that nothing in them is taken for a thing in play, and mostly lines,
-- since a fill costs by its area.
local choose = require "lib:choose"
local color = require "lib:color"
local route = require "route"
local vector = require "lib:vector"
local waves = require "asteroids:waves.current"
local draw = game.draw

local BEFORE_STARS, FADE = -9, 2

local backdrops = {}

-- A band of light around a circle, which fades outward.
local function halo(x, y, inner, outer, tint, from, to)
  local clear, step = color.fade(tint, 0), (to - from) / 20
  local style = { x = x, y = y, fill = true, colors = { tint, clear, clear, tint }, blend = "add" }
  for piece = 0, 19 do
    local x1, y1 = vector.polar(from + piece * step, 1)
    local x2, y2 = vector.polar(from + (piece + 1) * step, 1)
    draw.polygon({ x1 * inner, y1 * inner, x1 * outer, y1 * outer, x2 * outer, y2 * outer, x2 * inner, y2 * inner },
      style)
  end
end

local function planet_rings(from)
  for ring = 0, 5 do
    draw.arc(0, 0, 235 + 15 * ring + 14 * (ring // 3), from, from + math.pi,
      { color = "#2f6aa8", alpha = 0.55 - 0.06 * ring, width = 1.2 })
  end
end

---A ringed planet and its moon.
---@param width number
---@param height number
function backdrops.shallows(width, height)
  local x, y = width * 0.76, height * 0.68
  local tilt = { x = x, y = y, angle = -0.3, scale_y = 0.24 }
  draw.with(tilt, planet_rings, math.pi)
  halo(x, y, 168, 215, "#0e2c52", 0, vector.TURN)
  draw.circle(x, y, 170, { fill = "#050f22", color = "#24558a", width = 1.2 })
  for band = -3, 3 do
    local half = math.sqrt(170 * 170 - (band * 42) ^ 2)
    local dx, dy = vector.rotate(0, band * 42, -0.3)
    draw.with({ x = x + dx, y = y + dy, angle = -0.3, scale_y = 0.12 }, draw.arc, 0, 0, half, 0, math.pi,
      { color = "#12345c", width = 1 })
  end
  draw.with(tilt, planet_rings, 0)
  draw.circle(width * 0.2, height * 0.3, 22, { fill = "#061226", color = "#1b4470", width = 1 })
end

---Curtains of glowing gas.
---@param width number
---@param height number
function backdrops.veil(width, height)
  for curtain, tint in ipairs { "#0f6a4a", "#0c4a5c", "#3a1f66" } do
    local edge, bright, clear = {}, color.fade(tint, 0.5), color.fade(tint, 0)
    local style = { fill = true, colors = { bright, bright, clear, clear }, blend = "add" }
    for joint = 0, 24 do
      local sway = 60 * math.sin(joint * 0.3 + curtain * 2 + game.time * 0.15)
        + 18 * math.sin(joint * 0.7 - game.time * 0.25 * curtain)
      local x, y = width * joint // 24, height * (0.08 + 0.26 * curtain) + sway - 5 * (joint - 12)
      local last_x, last_y = edge[#edge - 1], edge[#edge]
      if last_x then draw.polygon({ last_x, last_y, x, y, x, y - 130, last_x, last_y - 130 }, style) end
      edge[2 * joint + 1], edge[2 * joint + 2] = x, y
    end
    draw.path(edge, { color = tint, width = 1.2 })
  end
end

---The rim of a red sun, with its loops of fire and rising sparks.
---@param width number
---@param height number
function backdrops.forge(width, height)
  local x, y, radius, sparks = width / 2, height + 760, 900, {}
  halo(x, y, radius - 4, radius + 190, "#4a1406", -2.6, -0.54)
  for loop = 1, 7 do
    local dx, dy = vector.polar(-2.25 + loop * 0.17, radius)
    local size = 28 + 50 * choose.seeded(4, loop) + 10 * math.sin(game.time * 0.5 + loop)
    for strand = 0, 1 do
      draw.circle(x + dx, y + dy, size - 9 * strand, { color = "#9c3a12", alpha = 0.5, width = 1.2 })
    end
  end
  draw.circle(x, y, radius, { fill = "#2a0a04", color = "#c2521a", width = 2 })
  for spark = 1, 50 do
    sparks[2 * spark - 1] = width * choose.seeded(5, spark) + 14 * math.sin(game.time + spark)
    sparks[2 * spark] = height * ((choose.seeded(6, spark) - game.time * 0.02 * (1 + spark % 3)) % 1)
  end
  draw.dots(sparks, { color = "#b8501c", width = 2 })
end

---A hall of turning frames that has no end.
---@param width number
---@param height number
function backdrops.court(width, height)
  local x, y = width / 2, height / 2
  halo(x, y, 0, 260, "#24124a", 0, vector.TURN)
  for frame = 0, 8 do
    local depth = (frame + game.time * 0.25) % 9 / 9
    local radius, points = 30 + 900 * depth * depth, {}
    for corner = 1, 8 do
      points[2 * corner - 1], points[2 * corner] = vector.polar(corner * math.pi / 4 + depth * 0.8, radius)
    end
    draw.polygon(points, { x = x, y = y, color = "#5a3aa0", alpha = 0.6 * math.min(depth * 2, 1 - depth), width = 1.2 })
  end
end

---@param sector table
---@param alpha number
local function show(sector, alpha)
  if not sector.backdrop then return end
  local placing = { layer = BEFORE_STARS, wrap = false, camera = false, alpha = alpha }
  draw.with(placing, sector.backdrop, game.view_width, game.view_height)
end

-- Draws the sector's sky, which fades in over that of the last.
game.on("draw", "draw_backdrop", function()
  local wave, stop = waves.current(), route.stop()
  local share = stop.step == 1 and wave.number > 1 and math.min(1, (game.time - wave.started) / FADE) or 1
  if share < 1 then show(route.stop(wave.number - 1).sector, 1 - share) end
  show(stop.sector, share)
end)

return backdrops
