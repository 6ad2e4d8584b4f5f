-- Pieces to draw with. None keeps any state.
local text = require "text"
local theme = require "theme"

local widgets = {}

local LINE_HEIGHT = 1.7
local ARROWS = { Right = 0, Down = 1, Left = 2, Up = 3 }

---@param event ShellEvent
---@param x number
---@param y number
---@param width number
---@param height number
---@return boolean
function widgets.hit(event, x, y, width, height)
  return event.x ~= nil and event.x >= x and event.x < x + width and event.y >= y and event.y < y + height
end

---@param event ShellEvent
---@return boolean
function widgets.is_press(event) return event.type == "click" and event.name == "left" and event.down end

-- A dark plate with two cut corners.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? Color
function widgets.panel(x, y, width, height, color)
  color = color or theme.accent
  local cut, right, bottom = math.min(18, height / 4), x + width, y + height
  local shape = { x + cut, y, right, y, right, bottom - cut, right - cut, bottom, x, bottom, x, y + cut }
  draw.polygon(shape, { fill = theme.panel })
  draw.polygon(shape, { color = color, width = 1, alpha = 0.35 })
  draw.path({ x, y + 2.5 * cut, x, y + cut, x + cut, y, x + 2.5 * cut, y }, { color = color, width = 2 })
  draw.path({ right, bottom - 2.5 * cut, right, bottom - cut, right - cut, bottom, right - 2.5 * cut, bottom },
    { color = color, width = 2 })
end

-- A level line that fades toward both ends.
---@param x number Its middle.
---@param y number
---@param width number
---@param color? Color
function widgets.rule(x, y, width, color)
  draw.path({ x - width / 2, y, x, y, x + width / 2, y },
    { colors = { "#00000000", color or theme.accent, "#00000000" }, width = 1.2 })
end

-- An open arrowhead.
---@param x number
---@param y number
---@param direction "Right"|"Down"|"Left"|"Up"
---@param color Color
---@param size? number
function widgets.chevron(x, y, direction, color, size)
  draw.path({ -0.5, -1, 0.5, 0, -0.5, 1 },
    { x = x, y = y, angle = ARROWS[direction] * math.pi / 2, scale = size or 6, color = color, width = 1.8 })
end

---@param label string
---@return number
function widgets.keycap_width(label)
  return ARROWS[label] and 26 or math.max(26, draw.measure(label:upper(), { size = 10 }) + 16)
end

-- A key or button, by its label.
---@param label string
---@param x number Its left edge.
---@param y number Its middle.
---@param color Color
---@return number width
function widgets.keycap(label, x, y, color)
  local width = widgets.keycap_width(label)
  local right, top, bottom = x + width, y - 12, y + 12
  draw.polygon({ x + 3, top, right - 3, top, right, top + 3, right, bottom - 3, right - 3, bottom, x + 3, bottom,
    x, bottom - 3, x, top + 3 }, { color = color, width = 1, alpha = 0.6 })
  if ARROWS[label] then
    draw.path({ -6, 0, 6, 0, 2, -4, 6, 0, 2, 4 },
      { x = x + width / 2, y = y, angle = ARROWS[label] * math.pi / 2, color = color })
  else
    draw.text(label:upper(), x + width / 2, y - 5, { size = 10, align = "center", color = color })
  end
  return width
end

---@class Hint
---@field [1] string What it does.
---@field key? string Its label on a keyboard.
---@field pad? string And on a pad: a button's name is shown as this pad marks it.

-- A row of keys with what they do, for whichever device was used last.
---@param hints Hint[]
---@param x number
---@param y number
---@param from_left? boolean `x` is its left end, not its middle.
function widgets.hints(hints, x, y, from_left)
  local _, on_pad = shell.pads()
  local style, shown, total = { size = 11, color = theme.dim }, {}, -30
  for _, hint in ipairs(hints) do
    local label = hint.key
    if on_pad then label = hint.pad and shell.label("pad", hint.pad) or hint.pad end
    if label then
      local width = widgets.keycap_width(label) + 40 + draw.measure(hint[1]:upper(), style)
      shown[#shown + 1], total = { label = label, words = hint[1]:upper(), width = width }, total + width
    end
  end
  if not from_left then x = x - total / 2 end
  for _, hint in ipairs(shown) do
    draw.text(hint.words, x + widgets.keycap(hint.label, x, y, theme.dim) + 10, y - 5.5, style)
    x = x + hint.width
  end
end

-- Ten bars, of which the lit ones are also taller.
---@param share number 0 to 1.
---@param x number
---@param y number Its middle.
---@param width number
---@param color Color
function widgets.meter(share, x, y, width, color)
  for bar = 1, 10 do
    local lit = bar <= share * 10 + 0.5
    local height = lit and 16 or 4
    draw.rect(x + (bar - 0.8) * width / 10, y - height / 2, width * 0.045, height,
      { fill = lit and color or theme.faint, alpha = lit and 0.8 or 1 })
  end
end

-- A box with a tick, or, for one choice of several, a ring with a dot.
---@param on boolean?
---@param x number Its middle.
---@param y number
---@param color Color
---@param round? boolean
function widgets.check(on, x, y, color, round)
  local outline = { color = on and color or theme.dim, width = 1.2 }
  if round then draw.circle(x, y, 8, outline) else draw.rect(x - 8, y - 8, 16, 16, outline) end
  if not on then return end
  if round then return draw.circle(x, y, 4, { fill = color }) end
  draw.path({ x - 4, y, x - 1, y + 4, x + 5, y - 4 }, { color = theme.bright, width = 2 })
end

-- A triangle with an exclamation mark, so that trouble is not told by colour alone.
---@param x number Its middle.
---@param y number
---@param color Color
function widgets.alert(x, y, color)
  draw.polygon({ x, y - 10, x + 11, y + 9, x - 11, y + 9 }, { color = color, width = 1.4 })
  draw.line(x, y - 3, x, y + 2, color)
  draw.dots({ x, y + 5.5 }, { color = color, width = 2 })
end

---@param lines string[]
---@param x number
---@param y number
---@param style TextStyle
---@return number below Where the next line would go.
function widgets.lines(lines, x, y, style)
  for i, line in ipairs(lines) do draw.text(line, x, y + (i - 1) * style.size * LINE_HEIGHT, style) end
  return y + #lines * style.size * LINE_HEIGHT
end

---@param words string
---@param x number
---@param y number
---@param width number
---@param style TextStyle
---@param most? integer Lines.
---@return number below
function widgets.paragraph(words, x, y, width, style, most)
  return widgets.lines(text.wrap(words, width, style, most), x, y, style)
end

return widgets
