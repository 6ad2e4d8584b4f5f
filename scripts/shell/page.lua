-- The frame that most screens share: the game dimmed, and a panel in the middle with a heading and hints.
local menu = require "menu_rows"
local now = require "now"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local ROW, MOST_ROWS = 38, 11

local page = {
  HEADER = 92, -- From the top of a panel to its content.
  SELECT = { "Select", key = "Enter", pad = "A" },
  BACK = { "Back", key = "Esc", pad = "B" },
}

---@class Box
---@field x number
---@field y number
---@field width number
---@field height number
---@field wanted? number The width that it would have had with room enough.

---@param width number
---@param height number
---@return Box
function page.box(width, height)
  local fitted = math.min(width, screens.width - 48)
  return { x = (screens.width - fitted) / 2, y = (screens.height - 36 - height) / 2, width = fitted, height = height,
    wanted = width }
end

-- The layout of a panel that holds only a list, which scrolls when it is long. Adds "Back" to `items`.
---@param items MenuItem[]
---@param width number
---@param size? number Of the text.
---@return Menu, Box
function page.list(items, width, size)
  items[#items + 1] = { label = "Back", choose = screens.close }
  local rows = math.min(#items, MOST_ROWS)
  local box = page.box(width, page.HEADER + rows * ROW + 24)
  return { items = items, x = box.x + 24, y = box.y + page.HEADER, width = box.width - 48, row = ROW,
    size = size or 15, rows = rows }, box
end

-- On a phone that is held sideways, or upright.
function page.is_low() return now.zoom > 1 and now.width >= now.height end
function page.is_narrow() return now.zoom > 1 and now.width < now.height end

-- The `room` of a screen that is a panel.
---@param layout fun(state: table): Menu, Box
---@return fun(state: table): number, number
function page.room(layout)
  return function(state)
    local _, box = layout(state)
    return box.wanted + 48, box.height + 60
  end
end

---@param alpha number
function page.veil(alpha) draw.rect(0, 0, screens.width, screens.height, { fill = theme.veil, alpha = alpha }) end

---@param box Box
---@param heading string
---@param hints Hint[]
---@param veil? number
function page.draw(box, heading, hints, veil)
  local middle = box.x + box.width / 2
  local style = { size = 28, align = "center", color = theme.accent }
  page.veil(veil or 0.5)
  widgets.panel(box.x, box.y, box.width, box.height)
  draw.text(text.fit(heading:upper(), box.width - 60, style), middle, box.y + 28, style)
  widgets.rule(middle, box.y + 76, box.width - 60)
  widgets.hints(hints, middle, box.y + box.height + 28)
end

-- Closes the screen on Escape, B or the right mouse button.
---@param event ShellEvent
---@return boolean
function page.closed_by(event)
  if event.command ~= "back" and not (event.type == "click" and event.name == "right" and event.down) then
    return false
  end
  theme.blip "back"
  screens.close()
  return true
end

-- The handlers of a screen that is a panel with a menu.
---@param layout fun(state: table): Menu, Box
---@param paint fun(state: table, box: Box, list: Menu)
---@return Screen
function page.screen(layout, paint)
  return {
    room = page.room(layout),
    event = function(state, event) return page.closed_by(event) or menu.event(state, (layout(state)), event) end,
    draw = function(state)
      local list, box = layout(state)
      paint(state, box, list)
      menu.draw(state, list)
    end,
  }
end

return page
