-- A run's figures, as a panel. A value that is too long to stand beside its label is wrapped below it.
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local PAD, ROW, LINE, MOST_LINES = 22, 27, 17, 4
local LABEL, VALUE = { size = 11, color = theme.dim }, { size = 14, align = "right", color = theme.bright }
local LONG_VALUE = { size = 10, color = theme.bright }

---@class FigurePanel
---@field rows { y: number, label: string, value?: string, lines?: string[] }[]
---@field width number
---@field height number

local figures = { WIDTH = 440 }

---@param list { label: string, value: string|number }[]
---@return FigurePanel? panel Nil if there are none.
function figures.lay_out(list)
  local rows, y, room = {}, PAD, figures.WIDTH - 2 * PAD
  for i, figure in ipairs(list) do
    local value = figure.value
    value = (type(value) == "number" and text.score(value) or value):upper()
    local row = { y = y, label = text.fit(figure.label:upper(), room, LABEL), value = text.fit(value, 2 * room, VALUE) }
    if draw.measure(row.label, LABEL) + draw.measure(row.value, VALUE) + PAD > room then
      row.value, row.lines = nil, text.wrap(value, room, LONG_VALUE, MOST_LINES)
    end
    rows[i], y = row, y + ROW + (row.lines and #row.lines * LINE or 0)
  end
  return rows[1] and { rows = rows, width = figures.WIDTH, height = y + PAD - 12 }
end

---@param panel FigurePanel
local function draw_panel(panel)
  widgets.panel(0, 0, panel.width, panel.height)
  for i, row in ipairs(panel.rows) do
    if i > 1 then widgets.rule(panel.width / 2, row.y - 6.5, panel.width - PAD, theme.faint) end
    draw.text(row.label, PAD, row.y + 1.5, LABEL)
    if row.value then draw.text(row.value, panel.width - PAD, row.y, VALUE) end
    if row.lines then widgets.lines(row.lines, PAD, row.y + 21, LONG_VALUE) end
  end
end

---@param panel FigurePanel
---@param middle number
---@param top number
---@param most_height number It is drawn smaller if need be.
function figures.draw(panel, middle, top, most_height)
  local scale = math.min(1, most_height / panel.height)
  draw.with({ x = middle - panel.width * scale / 2, y = top, scale = scale }, draw_panel, panel)
end

return figures
