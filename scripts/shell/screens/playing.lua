-- A game in progress. It watches for reasons to stop, and draws only what helps to play it.
local game_options = require "game_options"
local key_hints = require "key_hints"
local now = require "now"
local pause_button = require "pause_button"
local pause_key = require "pause_key"
local screens = require "screens"
local theme = require "theme"

local REASONS = { minimized = "", interrupted = "Ctrl-C again quits", unplugged = "A gamepad was unplugged" }

---@type Screen
local playing = { title = "Playing", plays = true }

-- A saved game comes with the preferences that it was saved with, and a race with those of its replay.
function playing.enter()
  if now.status.tick > 0 or shell.standing() then game_options.restore_preferences() end
end

playing.uncovered = key_hints.refresh

function playing.event(_, event)
  local pressed = event.down and not event.repeated
  if pause_button.event(event) or pressed and (event.name == "Escape" or event.command == "menu") then
    theme.blip "back"
    screens.open "pause"
    return true
  elseif pressed and pause_key.matches(event) and not shell.game_uses_key(event.name) then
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
  wants.pointer = now.about.pointer or status.in_menu or pause_button.is_showing()
  wants.speed = status.autopilot and 1 or game_options.speed() / 100
  key_hints.update()
  if status.over and status.tick >= status.last_tick and not status.recorded_only then screens.open "game_over" end
end

function playing.draw()
  key_hints.draw()
  pause_button.draw()
  for _, pointer in ipairs(shell.pad_pointers()) do
    local x, y = screens.from_window(pointer.x, pointer.y)
    draw.circle(x, y, 7, { color = theme.bright })
    draw.dots({ x, y }, { color = theme.bright, width = 2.5 })
    if now.status.players > 1 then draw.text(pointer.player, x + 11, y + 6, { size = 9, color = theme.bright }) end
  end
end

return playing
