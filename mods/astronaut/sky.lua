-- A dusk sky with a ringed planet, behind the default game's stars. Both are dim, so that neither is taken for a rock.
local parts = require "art.parts"
local oval = parts.oval
local draw = game.draw

local TOP, BOTTOM = "#0d0b2a", "#2a1648"
local RING = "#4a3570"

---The near or the far half of the planet's ring.
---@param side number 1 or -1.
---@return number[]
local function half_ring(side)
  local points, inner = oval(0, 0, 215, 48 * side, 0, math.pi), oval(0, 0, 160, 30 * side, math.pi, 0)
  return table.move(inner, 1, #inner, #points + 1, points)
end

local PLANET = {
  { RING, half_ring(-1) },
  { "#2c1d54", oval(0, 0, 115) },
  { "#382562", oval(-8, -9, 102) },
  { "#422c6e", oval(-8, -9, 102, 102, 3.75, 5.67) },
  { RING, half_ring(1) },
}

-- Draws the sky, a little larger than the field so that no shake shows its edge.
game.on("draw", "draw_sky", function()
  local width, height = game.width, game.height
  draw.rect(-60, -60, width + 120, height + 120, {
    fill = true, colors = { TOP, TOP, BOTTOM, BOTTOM }, layer = -20, wrap = false,
  })
  draw.with({ x = 0.82 * width, y = 0.76 * height, angle = -0.35, layer = -9, wrap = false }, parts.draw, PLANET)
end)
