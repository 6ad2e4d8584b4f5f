-- A replay. The workshop's time bar shows it; these are the extra keys that are free while nobody is playing.
local clock = require "workshop.clock"
local now = require "now"

local JUMP = 5 * clock.SECOND

---@type Screen
local replay = { title = "Replay", plays = true }

local function jump(ticks)
  local tick, plays_on = clock.destination()
  clock.seek(tick + ticks, plays_on)
end

local COMMANDS = {
  accept = clock.toggle,
  left = function() jump(-JUMP) end,
  right = function() jump(JUMP) end,
  up = function() clock.change_speed(false) end,
  down = function() clock.change_speed(true) end,
}

function replay.event(_, event)
  local watching = now.status.replay
  if event.command == "menu" or event.command == "back" and (watching or event.type == "key") then
    shell.leave_replay()
  elseif watching and COMMANDS[event.command] then
    COMMANDS[event.command]()
  elseif watching and event.down and (event.name == "Home" or event.name == "End") then
    jump(event.name == "Home" and -now.status.last_tick or now.status.last_tick)
  end
end

return replay
