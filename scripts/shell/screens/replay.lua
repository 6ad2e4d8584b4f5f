-- A replay, with how far it has got.
local now = require "now"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

---@type Screen
local replay = { title = "Replay", plays = true }

function replay.event(state, event)
  if event.command == "back" or event.command == "menu" or event.type == "click" and event.name == "right" then
    shell.attract()
  elseif event.command == "accept" or widgets.is_press(event) then
    state.paused = not state.paused
  end
end

function replay.update(state, wants) wants.paused, wants.pointer = state.paused or false, true end

function replay.draw(state)
  local status, middle, y = now.status, screens.width / 2, screens.height - 96
  local label = status.tick >= status.last_tick and "END" or state.paused and "PAUSED" or "REPLAY"
  widgets.panel(middle - 300, y, 600, 76)
  draw.text(label, middle - 275, y + 16, { size = 12, color = theme.accent })
  draw.text(text.duration(status.tick) .. " / " .. text.duration(status.last_tick), middle + 275, y + 16,
    { size = 12, align = "right", color = theme.text })
  draw.line(middle - 170, y + 22, middle + 110, y + 22, theme.faint)
  draw.line(middle - 170, y + 22, middle - 170 + 280 * status.tick / math.max(status.last_tick, 1), y + 22,
    { color = theme.accent, width = 3 })
  widgets.hints({ { "Pause", key = "Space", pad = "A" }, { "Leave", key = "Esc", pad = "B" } }, middle, y + 53)
end

return replay
