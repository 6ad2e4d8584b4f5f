-- A game in progress. It watches for reasons to stop, and draws only the gamepads' pointers.
local now = require "now"
local screens = require "screens"
local theme = require "theme"

local REASONS = { minimized = "", interrupted = "Ctrl-C again quits", unplugged = "A gamepad was unplugged" }

---@type Screen
local playing = { title = "Playing", plays = true }

-- The key marked P; or, where the letters are not Latin, the one in its place.
---@param event ShellEvent
local function is_pause_key(event)
  return event.name == "Pause" or event.symbol == "P" or event.name == "P" and event.symbol:find "^[\128-\255]"
end

function playing.event(_, event)
  local pressed = event.down and not event.repeated
  if pressed and (event.name == "Escape" or event.command == "menu") then
    theme.blip "back"
    screens.open "pause"
    return true
  elseif pressed and event.type == "key" and is_pause_key(event) and not shell.game_uses_key(event.name) then
    screens.open "held"
    return true
  elseif event.type == "unfocused" and shell.setting "pause_unfocused" and not now.status.autopilot then
    screens.open("held", { reason = "Saved edits still apply" })
  elseif REASONS[event.type] then
    screens.open("held", { reason = REASONS[event.type] })
  end
end

function playing.update(_, wants)
  local status = now.status
  wants.pointer = now.about.pointer or status.in_menu
  if status.over and status.tick >= status.last_tick and not status.recorded_only then screens.open "game_over" end
end

function playing.draw()
  for _, pointer in ipairs(shell.pad_pointers()) do
    local x, y = screens.from_window(pointer.x, pointer.y)
    draw.circle(x, y, 7, { color = theme.bright })
    draw.dots({ x, y }, { color = theme.bright, width = 2.5 })
    if now.status.players > 1 then draw.text(pointer.player, x + 11, y + 6, { size = 9, color = theme.bright }) end
  end
end

return playing
