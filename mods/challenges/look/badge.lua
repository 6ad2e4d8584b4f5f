-- A medal. Each has its own mark, so that colour is not the only difference.
local medals = require "medals"
local outline = require "lib:outline"
local draw = game.draw

local RIBBON = { -22, -40, -6, -40, 0, -28, 6, -40, 22, -40, 11, -17, -11, -17 }
local STAR = outline.star(5, 20, 8.5)
local CHEVRON = { -13, 5, 0, -6, 13, 5 }

local badge = {}

---Draws a medal within 40 of the origin: one chevron for bronze, two for silver and a star for gold.
---@param medal integer 0 leaves an empty place for one.
function badge.draw(medal)
  local color = medals.COLORS[medal]
  if not color then return draw.circle(0, 0, 24, { color = "#8494b8", alpha = 0.5, width = 1.2 }) end
  draw.polygon(RIBBON, { color = color, fill = color .. "30", width = 1.2 })
  draw.circle(0, 10, 29, { color = color, fill = color .. "38", width = 2 })
  if medal == 3 then return draw.polygon(STAR, { y = 10, angle = -math.pi / 2, fill = color }) end
  for index = 1, medal do
    draw.path(CHEVRON, { y = 10 + 13 * (index - (medal + 1) / 2), color = color, width = 2.5 })
  end
end

return badge
