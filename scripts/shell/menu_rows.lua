-- A column of items worked by keys, pad or mouse. It keeps `focus`, `scroll` and `dragging` in its screen's state.
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

---@class MenuItem
---@field label string
---@field heading? boolean It cannot be chosen.
---@field help? string For its screen to show.
---@field choose? fun()
---@field adjust? fun(step: integer) Left and right.
---@field slide? fun(share: number) The pointer is on its meter.
---@field share? number Shows a meter.
---@field value? string Shown on the right.
---@field indent? number Room before the label.
---@field reserve? number Room after it.
---@field draw? fun(x: number, y: number, width: number, color: Color) Adds to the row; `y` is its middle.

---@class Menu
---@field items MenuItem[]
---@field x number
---@field y number
---@field width number
---@field row number The height of each.
---@field size number Of the text.
---@field rows? integer How many show at once. Default: all.
---@field centered? boolean
---@field blinks? boolean The marker beside the focus blinks, as a prompt.

local menu = {}

local PAD, METER_WIDTH, METER_END = 34, 170, 90

---@param list Menu
local function rows_shown(list) return math.min(list.rows or #list.items, #list.items) end

-- Moves on from the focus until it is on something that can be chosen, and scrolls to it.
---@param state table
---@param list Menu
---@param step integer
local function settle(state, list, step)
  local count, rows = #list.items, rows_shown(list)
  local focus = math.min(state.focus or 1, count)
  for _ = 1, count do
    if not list.items[focus].heading then break end
    focus = (focus + step - 1) % count + 1
  end
  local above = focus > 1 and list.items[focus - 1].heading and 2 or 1
  state.focus = focus
  state.scroll = math.max(0, focus - rows, math.min(state.scroll or 0, focus - above, count - rows))
end

---@param state table
---@param list Menu
---@return MenuItem
function menu.focused(state, list)
  settle(state, list, 1)
  return list.items[state.focus]
end

local function move(state, list, step)
  state.focus = (state.focus + step - 1) % #list.items + 1
  settle(state, list, step)
  theme.blip "move"
end

---@param item MenuItem
local function adjust(item, step)
  item.adjust(step)
  theme.blip "change"
end

---@param item MenuItem
local function choose(item)
  if item.choose then
    theme.blip "accept"
    item.choose()
  elseif item.adjust and not item.share then
    adjust(item, 1)
  end
end

local function meter_share(list, x) return (x - (list.x + list.width - METER_END - METER_WIDTH)) / METER_WIDTH end

local function point(state, list, event)
  local slide = state.dragging and list.items[state.focus].slide
  if event.type == "click" and not event.down then state.dragging = nil end
  if slide then
    slide(math.max(0, math.min(1, meter_share(list, event.x))))
    return true
  end
  if not widgets.hit(event, list.x, list.y, list.width, rows_shown(list) * list.row) then return false end
  local index = state.scroll + math.floor((event.y - list.y) / list.row) + 1
  local item, moved = list.items[index], index ~= state.focus
  if not item or item.heading then return false end
  state.focus = index
  if moved then theme.blip "move" end
  if not widgets.is_press(event) then return moved end
  state.dragging = item.slide and meter_share(list, event.x) > -0.1 or nil
  if state.dragging then return point(state, list, event) end
  choose(item)
  return true
end

---@param state table
---@param list Menu
---@param event ShellEvent
---@return boolean taken
function menu.event(state, list, event)
  local item, command = menu.focused(state, list), event.command
  if command == "up" or command == "down" then
    move(state, list, command == "up" and -1 or 1)
  elseif (command == "left" or command == "right") and item.adjust then
    adjust(item, command == "left" and -1 or 1)
  elseif command == "accept" or command == "menu" then
    choose(item)
  elseif event.type == "wheel" and event.amount ~= 0 then
    local step = event.amount > 0 and -1 or 1
    local wraps = state.focus + step > #list.items or step < 0 and state.scroll == 0
    if rows_shown(list) < #list.items and not wraps then move(state, list, step) end
  else
    return (event.type == "move" or event.type == "click") and point(state, list, event)
  end
  return true
end

local function draw_focus(list, y, label_width)
  local left, right, half = list.x, list.x + list.width, list.row / 2 - 3
  local middle, clear = (left + right) / 2, "#00000000"
  local lit = list.centered and middle or left
  draw.polygon({ left, y - half, lit, y - half, right, y - half, right, y + half, lit, y + half, left, y + half },
    { fill = true, alpha = 0.2, colors = { clear, theme.accent, clear, clear, theme.accent, clear } })
  if list.blinks and not theme.blink() then return end
  widgets.chevron(list.centered and middle - label_width / 2 - 22 or left + 15, y, "Right", theme.accent)
  if list.centered then widgets.chevron(middle + label_width / 2 + 22, y, "Left", theme.accent) end
end

---@param list Menu
---@param item MenuItem
local function draw_value(list, item, y, color)
  local right, style = list.x + list.width - 20, { size = list.size * 0.85, align = "right", color = color }
  if item.share then
    widgets.meter(item.share, list.x + list.width - METER_END - METER_WIDTH, y, METER_WIDTH, theme.accent)
  elseif item.adjust and not item.choose then
    widgets.chevron(right - 3, y, "Right", theme.accent, 5)
    right = right - 22
    widgets.chevron(right - draw.measure(item.value, style) - 19, y, "Left", theme.accent, 5)
  end
  draw.text(item.value, right, y - style.size / 2, style)
end

---@param list Menu
---@param item MenuItem
local function draw_item(list, item, y, focused)
  local color = focused and theme.bright or theme.text
  local style = { size = list.size, color = color, align = list.centered and "center" or "left" }
  if item.heading then style.size, style.color = list.size * 0.75, theme.accent end
  local indent = item.indent or 0
  local label = text.fit(item.label:upper(), list.width - 2 * PAD - indent - (item.reserve or 0), style)
  if focused then draw_focus(list, y, (draw.measure(label, style))) end
  draw.text(label, list.x + (list.centered and list.width / 2 or PAD + indent), y - style.size / 2, style)
  if item.value then draw_value(list, item, y, color) end
  if item.draw then item.draw(list.x, y, list.width, color) end
end

---@param state table
---@param list Menu
function menu.draw(state, list)
  local rows, count = rows_shown(list), #list.items
  settle(state, list, 1)
  for row = 1, rows do
    local index = state.scroll + row
    draw_item(list, list.items[index], list.y + (row - 0.5) * list.row, index == state.focus)
  end
  if rows == count then return end
  local x, height = list.x + list.width + 4, rows * list.row
  draw.line(x, list.y, x, list.y + height, { color = theme.faint, width = 1 })
  draw.line(x, list.y + height * state.scroll / count, x, list.y + height * (state.scroll + rows) / count,
    { color = theme.accent, width = 3 })
end

return menu
