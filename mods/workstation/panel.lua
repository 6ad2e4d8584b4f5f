-- Bevelled panels and dialogs, as on a desktop of the early nineties.
local hud = require "lib:hud"
local draw = game.draw

---@class workstation.panel
local panel = {}

---A raised panel, which rocks still show through.
---@param x number
---@param y number
---@param width number
---@param height number
---@param fill? Color
function panel.draw(x, y, width, height, fill)
  local right, bottom = x + width, y + height
  draw.rect(x, y, width, height, { fill = fill or "#2c3350b0", layer = hud.LAYER })
  draw.path({ x, bottom, x, y, right, y }, { color = "#7783ad", width = 2, layer = hud.LAYER })
  draw.path({ x, bottom, right, bottom, right, y }, { color = "#1c2038", width = 2, layer = hud.LAYER })
end

---@param text string
---@param x number
---@param y number
---@param size number
---@param align? "left"|"center"|"right"
function panel.text(text, x, y, size, align)
  draw.text(text, x, y, { font = "mono", size = size, align = align, color = "#e4ecff", layer = hud.LAYER })
end

---A window with a title bar and one line, in the middle of the field's width.
---@param title string
---@param message string
---@param top number
function panel.dialog(title, message, top)
  local middle, width = game.view_width / 2, 56 + draw.measure(message, { font = "mono", size = 13 })
  panel.draw(middle - width / 2, top + 26, width, 52)
  panel.draw(middle - width / 2, top, width, 24, "#3a4c9cd0")
  panel.draw(middle - width / 2 + 7, top + 10, 14, 4, "#9db8ff")
  panel.text(title, middle, top + 7, 10, "center")
  panel.text(message, middle, top + 45, 13, "center")
end

return panel
