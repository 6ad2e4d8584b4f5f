-- The workshop's look, and its answer to the pointer: whatever is drawn says what a click on it does.
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local SIZE, SMALL = 10, 8.5

local ui = {
  CELL = draw.measure("m", { size = SIZE, font = "mono" }),
  SMALL = SMALL,
  LINE = 18,
  PAD = 14,
  BACK = "#0b111d",
  SUNKEN = "#050810",
  RAISED = "#172235",
  EDGE = "#26344a",
}

---@class Handlers
---@field press? fun(event: ShellEvent)
---@field drag? fun(event: ShellEvent) After a press, and at each move until the button is let go.
---@field release? fun(event: ShellEvent)
---@field wheel? fun(event: ShellEvent)

local areas = {}
local pointer = { x = -1, y = -1 } ---@type table
local dragged ---@type Handlers?

---@return Box
function ui.box(x, y, width, height) return { x = x, y = y, width = width, height = height } end

function ui.begin_frame()
  if areas[1] then areas = {} end
end

---@param box Box
---@param event? ShellEvent Default: where the pointer last was.
---@return boolean
function ui.within(box, event) return widgets.hit(event or pointer, box.x, box.y, box.width, box.height) end

-- Takes the pointer's events within a box, until the next frame is drawn. Later areas lie over earlier ones.
---@param box Box
---@param handlers? Handlers
---@return boolean hovered
function ui.area(box, handlers)
  areas[#areas + 1] = { box = box, handlers = handlers or {} }
  return not dragged and ui.within(box)
end

---@return Handlers?
local function topmost(event, kind, other_kind)
  for i = #areas, 1, -1 do
    local handlers = areas[i].handlers
    local wanted = not kind or handlers[kind] or handlers[other_kind]
    if wanted and ui.within(areas[i].box, event) then return handlers end
  end
end

local function press(event)
  local handlers = topmost(event, "press", "drag")
  if not handlers or event.name == "middle" then return end
  if handlers.press then handlers.press(event) end
  dragged = handlers.drag and handlers
  if dragged then dragged.drag(event) end
end

---@param event ShellEvent
---@return boolean taken
function ui.point(event)
  if topmost(pointer) then shell.redraw() end
  pointer.x, pointer.y = event.x, event.y
  local held = dragged
  if held and event.type == "move" then
    held.drag(event)
  elseif held and event.type == "click" and not event.down then
    dragged = nil
    if held.release then held.release(event) end
  elseif event.type == "click" and event.down then
    press(event)
  elseif event.type == "wheel" then
    local handlers = topmost(event, "wheel")
    if handlers then handlers.wheel(event) end
  end
  -- A drag that began below the tools must hear of its end.
  local lets_go = event.type == "click" and not event.down
  return held ~= nil or not lets_go and topmost(event) ~= nil
end

---@param box Box
---@param color Color
---@param alpha? number
function ui.fill(box, color, alpha) draw.rect(box.x, box.y, box.width, box.height, { fill = color, alpha = alpha }) end

---@param box Box
---@param color Color
function ui.frame(box, color)
  draw.rect(box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1, { color = color, width = 1 })
end

function ui.divider(x, y, width) draw.rect(x, y, width, 1, { fill = ui.EDGE }) end

---@param size? number
---@return TextStyle
function ui.style(color, size, align) return { size = size or SIZE, font = "mono", color = color, align = align } end

-- One line, cut to fit.
---@param words string
---@param x number
---@param y number Its middle.
---@param color Color
---@param options? { width: number?, size: number?, align: string? }
---@return number width
function ui.text(words, x, y, color, options)
  local style = ui.style(color, options and options.size, options and options.align)
  words = text.fit(words, options and options.width or 4000, style)
  draw.text(words, x, y - style.size / 2, style)
  return (draw.measure(words, style))
end

---@param y number The middle of the first line.
---@param most integer Lines.
---@return number below The middle of the next.
function ui.paragraph(words, x, y, width, color, most, size)
  local style = ui.style(color, size)
  return widgets.paragraph(words, x, y - style.size / 2, width, style, most) + style.size / 2
end

local function small_width(words) return (draw.measure(words, ui.style(nil, SMALL))) end

---@class Button
---@field [1] string Its label.
---@field key? string The key that does the same.
---@field choose? fun(event: ShellEvent) Without this it is greyed.
---@field lit? boolean
---@field cells? integer Room for a label that changes.

---@param button Button
---@return number
function ui.button_width(button)
  local label = button.cells and ("m"):rep(button.cells) or button[1]
  return 18 + small_width(label) + (button.key and small_width(button.key) + 7 or 0)
end

---@param button Button
---@param x number
---@param y number Its middle.
---@return number right Where the next would go.
function ui.button(button, x, y)
  local box = ui.box(x, y - 12, ui.button_width(button), 24)
  local hovered = ui.area(box, { press = button.choose or function() end }) and button.choose
  ui.fill(box, hovered and ui.EDGE or ui.RAISED, button.choose and 1 or 0.45)
  if button.lit then ui.frame(box, theme.accent) end
  x = x + 9
  if button.key then
    x = x + 7 + ui.text(button.key, x, y, button.choose and theme.accent or theme.faint, { size = SMALL })
  end
  local color = (hovered or button.lit) and theme.bright or button.choose and theme.text or theme.faint
  ui.text(button[1], x, y, color, { size = SMALL })
  return box.x + box.width + 6
end

---@param buttons Button[]
---@return number right
function ui.buttons(buttons, x, y)
  for _, button in ipairs(buttons) do x = ui.button(button, x, y) end
  return x
end

-- A cross that closes or clears something, about its middle.
---@param choose fun(event: ShellEvent)
function ui.cross(x, y, choose)
  local color = ui.area(ui.box(x - 12, y - 12, 24, 24), { press = choose }) and theme.bright or theme.dim
  draw.line(x - 4, y - 4, x + 4, y + 4, color)
  draw.line(x - 4, y + 4, x + 4, y - 4, color)
end

-- Keys with what they do, as many as fit.
---@param hints string[] A key, its meaning, a key, and so on.
function ui.hints(hints, x, y, width)
  local right = x + width
  for i = 1, #hints, 2 do
    if x + small_width(hints[i] .. " " .. hints[i + 1]) > right then return end
    x = x + ui.text(hints[i], x, y, theme.text, { size = SMALL }) + 5
    x = x + ui.text(hints[i + 1], x, y, theme.dim, { size = SMALL }) + 13
  end
end

---@param event ShellEvent
---@return string? key Such as "F4", "Return" or "Ctrl+S", if one went down.
function ui.key(event)
  if event.type ~= "key" or not event.down then return nil end
  local name = event.name == "Keypad Enter" and "Return" or event.name
  if not event.ctrl or event.alt or name:find "^F%d" then return name end
  return "Ctrl+" .. (event.symbol:find "^%u$" and event.symbol or name)
end

-- Whether every word of a query is in the text, in any case.
---@return boolean
function ui.matches(query, words)
  if query == "" then return true end
  words = words:lower()
  for word in query:lower():gmatch "%S+" do
    if not words:find(word, 1, true) then return false end
  end
  return true
end

---@return number
function ui.clamp(value, low, high) return math.max(low, math.min(value, high)) end

return ui
