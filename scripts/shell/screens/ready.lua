-- A short count, with the game in full view, before one that was left goes on. Any of its keys cuts it short.
local clock = require "workshop.clock"
local key_hints = require "key_hints"
local now = require "now"
local playing = require "screens.playing"
local screens = require "screens"
local theme = require "theme"

local BEAT, BEATS, RADIUS = 0.5, 3, 34

---@type Screen
local ready = { title = "Playing", plays = true }

function ready.room() return 360, 300 end

-- Each coming back begins the count afresh.
function ready.enter(state) state.left = BEAT * BEATS end
ready.uncovered = ready.enter

function ready.event(state, event)
  if not clock.is_game_control(event) or event.type == "click" then return playing.event(state, event) end
  screens.close()
end

function ready.update(state, wants, seconds)
  local status, beat = now.status, math.ceil(state.left / BEAT)
  if status.autopilot or status.over or status.failed or status.in_menu or clock.is_in_use() or state.left <= 0 then
    return screens.close()
  end
  state.left = state.left - math.min(seconds, BEAT)
  if math.ceil(state.left / BEAT) ~= beat then theme.blip(state.left > 0 and "move" or "change") end
  wants.paused, wants.pointer = true, true
  key_hints.update()
  shell.redraw()
end

function ready.draw(state)
  local x, y, left = screens.width / 2, screens.height / 4, math.max(state.left, 0)
  draw.circle(x, y, RADIUS, { fill = theme.panel })
  draw.circle(x, y, RADIUS, { color = theme.faint, width = 1 })
  draw.arc(x, y, RADIUS, -math.pi / 2, (2 * left / (BEAT * BEATS) - 0.5) * math.pi, { color = theme.accent, width = 3 })
  draw.text(math.max(1, math.ceil(left / BEAT)), x, y - 15, { size = 30, align = "center", color = theme.bright })
  draw.text("GET READY", x, y + RADIUS + 16, { size = 14, align = "center", color = theme.accent })
  playing.draw(state)
end

return ready
