-- A pause that leaves the game in full view, so that edits can be seen as they are saved.
local clock = require "workshop.clock"
local now = require "now"
local screens = require "screens"
local theme = require "theme"
local widgets = require "widgets"

-- These switch windows or take screenshots, and must not set the game going.
local NOT_A_SIGNAL = { ["Left Alt"] = true, ["Right Alt"] = true, ["Left GUI"] = true, ["Right GUI"] = true,
  ["Left Ctrl"] = true, ["Right Ctrl"] = true, Tab = true, PrintScreen = true }

---@type Screen
local held = { title = "Paused", plays = true }

function held.room() return 360, 300 end

function held.event(state, event)
  if event.type == "plugged" then state.reason = nil end
  if not event.down or event.repeated or NOT_A_SIGNAL[event.name] then return false end
  screens.close()
  if event.name == "Escape" then
    screens.open "pause"
  elseif event.type ~= "click" and clock.is_game_control(event) then
    screens.close_menus()
  else
    screens.get_ready()
  end
  return event.type == "click" -- One of the game's keys both resumes and acts.
end

function held.update(_, wants)
  wants.paused, wants.pointer = true, true
  if now.status.over then screens.close() end
end

function held.draw(state)
  local _, on_pad = shell.pads()
  local reason = state.reason ~= "" and state.reason
  local x, y, height = screens.width / 2, now.status.failed and 170 or 84, reason and 96 or 76
  widgets.panel(x - 160, y, 320, height)
  draw.text("PAUSED", x, y + 16, { size = 20, align = "center", color = theme.accent })
  if reason then draw.text(reason:upper(), x, y + 49, { size = 10, align = "center", color = theme.dim }) end
  if not theme.blink() then return end
  draw.text(on_pad and "PRESS ANY BUTTON" or now.zoom > 1 and "TAP TO GO ON" or "PRESS ANY KEY", x, y + height - 26,
    { size = 11, align = "center", color = theme.bright })
end

return held
