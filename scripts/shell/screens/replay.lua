-- A replay. The workshop's time bar shows it; these are the extra keys that are free while nobody is playing.
local clock = require "workshop.clock"
local now = require "now"
local race = require "race"
local screens = require "screens"
local widgets = require "widgets"

local JUMP = 5 * clock.SECOND
local BUTTON_WIDTH, BUTTON_HEIGHT, MARGIN = 250, 40, 16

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

---@return Box
local function race_button()
  return { x = screens.width - BUTTON_WIDTH - MARGIN, y = screens.height - BUTTON_HEIGHT - MARGIN, width = BUTTON_WIDTH,
    height = BUTTON_HEIGHT }
end

---@param event ShellEvent
local function asks_to_race(event)
  local box = race_button()
  if widgets.is_press(event) then return widgets.hit(event, box.x, box.y, box.width, box.height) end
  return event.down and not event.repeated and event.name == (event.type == "pad" and "y" or "R")
end

function replay.room() return 480, 400 end

function replay.draw()
  if not now.status.replay then return end
  local box = race_button()
  widgets.panel(box.x, box.y, box.width, box.height)
  widgets.hints({ { "Race this replay", key = "R", pad = "Y" } }, box.x + box.width / 2, box.y + box.height / 2)
end

function replay.event(_, event)
  local watching = now.status.replay
  if event.command == "menu" or event.command == "back" and (watching or event.type == "key") then
    shell.attract()
  elseif watching and asks_to_race(event) then
    race.begin "shown"
    return true
  elseif watching and COMMANDS[event.command] then
    COMMANDS[event.command]()
  elseif watching and event.down and (event.name == "Home" or event.name == "End") then
    jump(event.name == "Home" and -now.status.last_tick or now.status.last_tick)
  end
end

return replay
