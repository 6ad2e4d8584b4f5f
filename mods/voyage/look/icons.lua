-- A card's icon.
local deck = require "deck"
local outline = require "lib:outline"
local draw = game.draw

local FRAME = outline.regular(6, 48)
local CROSS = { { -6, -6, 6, 6 }, { -6, 6, 6, -6 } }

local icons = {}

---@param lines number[][]
---@param style Style
local function trace(lines, style)
  for _, line in ipairs(lines) do
    if #line == 3 then draw.circle(line[1], line[2], line[3], style) else draw.path(line, style) end
  end
end

---@param card table
---@param width number
local function draw_lines(card, width)
  local color = deck.COLORS[card.family]
  if card.shape then
    draw.polygon(card.shape, { color = color, width = width, scale = 0.55, angle = -math.pi / 2 })
  elseif card.icon[1] then
    trace(card.icon, { color = color, width = width })
  else
    draw.text(card.label:match "^.[\128-\191]*" or "?", 0, -7, { size = 14, align = "center", color = color })
  end
end

---Draws it `size` across.
---@param card table
---@param x number
---@param y number
---@param size number
function icons.draw(card, x, y, size)
  draw.with({ x = x, y = y, scale = size / 20 }, draw_lines, card, size > 40 and 2.2 or size > 20 and 1.5 or 1)
end

---Draws it in a frame about the origin; with no card, a cross.
---@param card table?
---@param color Color
function icons.badge(card, color)
  draw.polygon(FRAME, { fill = color, alpha = 0.08 })
  draw.polygon(FRAME, { color = color, alpha = 0.45, width = 1 })
  if card then return icons.draw(card, 0, 0, 56) end
  draw.with({ scale = 2.8 }, trace, CROSS, { color = color, width = 2.2 })
end

return icons
