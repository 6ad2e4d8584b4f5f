-- The floor and the rails. Chevrons stream toward the wall, and grow hot and quick as the tide nears a frenzy.
local color = require "lib:color"
local court = require "court"
local tide = require "tide"
local draw = game.draw

local COOL, WARM, HOT = "#14c9a8", "#6a6cff", "#ff4a5e"
local SPACING, POINT = 150, 110
local GLOW = 260

local state = game.state { flow = 0 }

-- Moves the floor.
game.on("late", "run_floor", function(dt) state.flow = (state.flow + (25 + 230 * tide.intensity()) * dt) % SPACING end)

---@param side integer
---@param tint Color
local function draw_floor(side, tint)
  for out = SPACING - state.flow, court.X + POINT, SPACING do
    local tip, wing = court.X + side * (out - POINT), court.X + side * out
    local alpha = (0.2 + 0.2 * tide.intensity()) * math.min(1, (out - 1.6 * POINT) / 400)
    if alpha > 0 then
      local edge = { wing, court.TOP, tip, court.Y, wing, court.BOTTOM }
      draw.path(edge, { color = tint, alpha = alpha, width = 1.5 })
      draw.path(edge, { color = tint, alpha = alpha / 3, width = 9, x = side * 12 })
    end
  end
  local lit, dark = color.fade(tint, 0.14 + 0.08 * tide.intensity()), color.fade(tint, 0)
  local colors = side < 0 and { lit, dark, dark, lit } or { dark, lit, lit, dark }
  local left = side < 0 and 0 or court.WIDTH - GLOW
  draw.rect(left, court.TOP, GLOW, court.BOTTOM - court.TOP, { fill = true, colors = colors })
end

-- Draws the floor and the rails.
game.on("draw", "draw_court", function()
  local heat = math.min(2, 3.6 * tide.intensity())
  local tint = heat < 1 and color.mix(COOL, WARM, heat) or color.mix(WARM, HOT, heat - 1)
  for side = -1, 1, 2 do draw.with({ layer = -10 }, draw_floor, side, tint) end
  for _, y in ipairs { court.TOP - 2, court.BOTTOM + 2 } do
    draw.path({ 0, y, court.X, y, court.WIDTH, y }, { colors = { tint, "#e6fff8", tint }, width = 3, layer = -5 })
  end
end)
