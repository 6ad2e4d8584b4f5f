-- Says why something could not be done. Open it with `heading` and `text`.
local page = require "page"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local WIDTH, STYLE = 760, { size = 12, font = "mono", color = theme.text }

local function lines(state) return text.wrap(state.text, WIDTH - 90, STYLE, 14) end

local function layout(state)
  local box = page.box(WIDTH, page.HEADER + #lines(state) * 21 + 96)
  return { items = { { label = "OK", choose = screens.close } }, x = screens.width / 2 - 150,
    y = box.y + box.height - 64, width = 300, row = 42, size = 17, centered = true }, box
end

local message = page.screen(layout, function(state, box)
  page.draw(box, state.heading, { page.BACK })
  widgets.lines(lines(state), box.x + 45, box.y + page.HEADER + 12, STYLE)
end)
message.title = "Message"

return message
