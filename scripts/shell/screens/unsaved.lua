-- Asks before leaving what could not be saved. Open it with `text`, and with `exit` and `game` as for `actions.leave`.
local actions = require "actions"
local page = require "page"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local WIDTH, ROW, STYLE = 760, 42, { size = 12, font = "mono", color = theme.text }
local ADVICE = "Make room on the disk, or let Rubble write there, and try again."

local function lines(state) return text.wrap(state.text .. "\n" .. ADVICE, WIDTH - 90, STYLE, 12) end

local function layout(state)
  local function close_and(leave)
    return function()
      screens.close()
      leave(state.exit, state.game)
    end
  end
  local items = {
    { label = "Stay", choose = screens.close },
    { label = "Try again", choose = close_and(actions.leave) },
    { label = state.exit == "quit" and "Quit anyway" or "Leave anyway", choose = close_and(actions.leave_anyway) },
  }
  local box = page.box(WIDTH, page.HEADER + #lines(state) * 21 + #items * ROW + 54)
  return { items = items, x = screens.width / 2 - 180, y = box.y + box.height - #items * ROW - 22, width = 360,
    row = ROW, size = 17, centered = true }, box
end

local unsaved = page.screen(layout, function(state, box)
  page.draw(box, "Not saved", { page.SELECT, { "Stay", key = "Esc", pad = "B" } })
  widgets.lines(lines(state), box.x + 45, box.y + page.HEADER + 12, STYLE)
end)
unsaved.title = "Not saved"

function unsaved.enter() theme.blip "refuse" end

return unsaved
