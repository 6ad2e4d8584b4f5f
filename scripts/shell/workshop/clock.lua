-- Pausing, stepping, rewinding, retrying and looping.
local now = require "now"
local screens = require "screens"

local SECOND = 60 -- Ticks.
local BACK, AFTERMATH = 5 * SECOND, 2 * SECOND
local SEEK_SLICE = 0.03 -- Seconds of each frame, so that the window still answers.
local GAME_SPEEDS, REPLAY_SPEEDS = { 1, 0.5, 0.25, 0.1 }, { 1, 2, 4, 8, 0.1, 0.25, 0.5 }
local SEE_THROUGH = { playing = true, held = true, ready = true, replay = true }

-- A seek that takes more than a frame.
---@class Journey
---@field from integer
---@field to integer
---@field plays_on? boolean
---@field loop_to? integer

---@class ClockState
---@field speed number
---@field games? integer Which game this is about.
---@field reloads? integer
---@field paused? boolean
---@field rewound? boolean Recorded inputs drive the game, and it stops where they end.
---@field waiting? "end"|"turn" Paused until the player presses one of the game's keys.
---@field typing? boolean Paused because a tool has the keyboard.
---@field in_menu? boolean Paused by a screen.
---@field unattended? boolean The player asked it to run even so.
---@field mark? integer One end of a stretch to loop.
---@field over_at? integer The tick on which the game ended.
---@field journey? Journey
---@field goal? integer Where to seek in this frame. A drag asks many times for each frame that is drawn.

local clock = { SECOND = SECOND, state = { speed = 1 } --[[@as ClockState]] }
local status = now.status

-- Whether no menu covers the game.
---@return boolean
function clock.is_game_showing() return SEE_THROUGH[screens.top()] or false end

-- The game over screen stays while its game is over, since leaving it records the score.
local function close_menus()
  if screens.top() ~= "game_over" then screens.close_menus() end
end

local function stop_looping()
  shell.loop(0, 0)
  now.refresh()
end

-- The world goes on behind the game over screen, and nobody wants to rewind through that.
local function drop_aftermath()
  local ending = clock.state.over_at and clock.state.over_at + AFTERMATH
  if not ending or clock.state.rewound or ending >= status.last_tick then return end
  shell.seek(ending)
  shell.take_over()
  now.refresh()
end

local function leave_the_present()
  local state = clock.state
  drop_aftermath()
  screens.close_menus()
  state.rewound, state.waiting = true, nil
end

---@param journey Journey
local function travel(journey)
  local state = clock.state
  local ok = shell.seek(journey.to, SEEK_SLICE)
  now.refresh()
  local on_the_way = ok and status.tick < math.min(journey.to, status.last_tick)
  state.journey, state.paused = on_the_way and journey or nil, true
  if on_the_way then
    journey.from = math.min(journey.from, status.tick)
  elseif journey.loop_to then
    shell.loop(journey.to, journey.loop_to)
    now.refresh()
    state.paused = not status.looping
  else
    state.paused = not journey.plays_on
  end
end

---@param tick integer
---@param plays_on? boolean For a replay, which may go on playing from there.
function clock.seek(tick, plays_on)
  leave_the_present()
  if status.looping and (tick < status.loop_start or tick > status.loop_end) then stop_looping() end
  clock.state.goal = nil
  travel { from = status.tick, to = math.min(tick, status.last_tick), plays_on = plays_on }
end

-- Where the game is, or is on its way to.
---@return integer tick
---@return boolean plays_on
function clock.destination()
  local state = clock.state
  if state.journey then return state.goal or state.journey.to, state.journey.plays_on or false end
  return state.goal or status.tick, not state.paused
end

-- Leaves the game paused where a long seek has got to.
---@return boolean was_seeking
function clock.stop_seeking()
  local journey = clock.state.journey
  clock.state.journey = nil
  return journey ~= nil
end

local function five_seconds_ago()
  return math.min(status.tick, clock.state.over_at or status.tick) - BACK
end

function clock.back() clock.seek(five_seconds_ago()) end

local function is_at_end() return status.tick >= status.last_tick and not status.looping end

-- From here on the rules are today's. A replay keeps its own.
local function use_todays_rules()
  if not status.replay or status.failed == "play" then shell.retry() end
  now.refresh()
end

function clock.play()
  local state = clock.state
  clock.stop_seeking()
  close_menus()
  if status.replay and is_at_end() then shell.seek(status.first_tick) end
  use_todays_rules()
  state.paused, state.waiting, state.unattended = false, nil, state.typing
  state.rewound = state.rewound and not is_at_end()
end

---@return boolean
function clock.is_still()
  local state = clock.state
  return state.paused or state.typing or status.failed == "play" or state.in_menu or false
end

function clock.toggle()
  if clock.stop_seeking() then return end
  if clock.is_still() then return clock.play() end
  close_menus()
  clock.state.paused = true
end

---@param ticks integer Below zero to go back.
function clock.step(ticks)
  if ticks < 0 then return clock.seek(status.tick + ticks) end
  local state = clock.state
  clock.stop_seeking()
  close_menus()
  use_todays_rules()
  state.paused, state.waiting = true, nil
  state.rewound = status.replay or state.rewound and not is_at_end()
  for _ = 1, ticks do shell.step() end
end

---@param backward? boolean
function clock.change_speed(backward)
  local speeds = status.mode == "replay" and REPLAY_SPEEDS or GAME_SPEEDS
  for i, speed in ipairs(speeds) do
    if speed == clock.state.speed then
      clock.state.speed = speeds[(i - (backward and 2 or 0)) % #speeds + 1]
      return
    end
  end
end

---@param from integer
---@param to integer Before or after `from`.
function clock.loop(from, to)
  leave_the_present()
  clock.state.mark = nil
  travel { from = status.tick, to = math.min(from, to), loop_to = math.max(from, to) }
end

-- Loops from the mark to here; or else from here to the end; or else the last five seconds.
function clock.toggle_loop()
  local mark = clock.state.mark
  if status.looping and not mark then return stop_looping() end
  if mark and mark ~= status.tick then return clock.loop(mark, status.tick) end
  local in_the_past = clock.state.rewound and not is_at_end()
  clock.loop(in_the_past and status.tick or five_seconds_ago(), status.last_tick)
end

function clock.toggle_mark() clock.state.mark = clock.state.mark ~= status.tick and status.tick or nil end

---@return boolean
function clock.can_take_over()
  return (clock.state.rewound or status.failed == "play") and status.mode ~= "attract"
end

function clock.take_over()
  if not clock.can_take_over() then return end
  local state = clock.state
  clock.stop_seeking()
  close_menus()
  shell.take_over()
  state.rewound, state.paused, state.waiting, state.mark = false, true, "turn", nil
end

---@return boolean
function clock.is_in_use()
  local state = clock.state
  return state.paused or state.rewound or state.speed ~= 1 or state.mark ~= nil
end

---@param event ShellEvent
---@return boolean
function clock.is_game_control(event)
  if not event.down or event.repeated then return false end
  if event.type == "key" then return not event.alt and shell.game_uses_key(event.name) end
  return event.type == "pad" and event.command ~= "menu" or event.type == "click" and now.about.pointer
end

-- For an event that no tool took.
---@param event ShellEvent
---@return boolean? taken
function clock.event(event)
  local state = clock.state
  if state.waiting and clock.is_game_showing() and clock.is_game_control(event) then clock.play() end
  -- Nothing is lost by looking away, and a loop must go on while the editor has the focus.
  return event.type == "unfocused" and (state.rewound or state.paused)
end

local function follow_game(state)
  if state.games ~= status.games then
    for _, key in ipairs { "paused", "waiting", "mark", "over_at", "goal", "journey" } do state[key] = nil end
    state.games, state.reloads, state.speed, state.rewound = status.games, status.reloads, 1, status.replay
  end
  state.over_at = status.over and math.min(state.over_at or status.tick, status.tick) or nil
  if state.mark and (state.mark < status.first_tick or state.mark > status.last_tick) then state.mark = nil end
  if state.reloads ~= status.reloads and status.looping then shell.loop(status.loop_start, status.loop_end) end
  state.reloads = status.reloads
end

local function stop_at_the_end(state)
  if state.waiting or not state.rewound or not is_at_end() or status.failed == "play" then return end
  if status.mode == "attract" then
    state.rewound = false
  elseif not (state.paused and status.replay) then
    state.paused, state.waiting = true, not status.replay and "end" or nil
    shell.redraw()
  end
end

-- Call it after the tools have said whether they want the keyboard.
---@param wants Wants
function clock.update(wants)
  local state = clock.state
  follow_game(state)
  if state.goal then clock.seek(state.goal) elseif state.journey then travel(state.journey) end
  stop_at_the_end(state)
  local is_live = not state.rewound and not status.autopilot and status.mode ~= "attract" and not status.over
  state.in_menu = wants.paused
  state.unattended = wants.typing and state.unattended
  state.typing = wants.typing and is_live and not state.unattended
  wants.paused, wants.speed = wants.paused or state.paused or state.typing or false, wants.speed * state.speed
  shell.keep_to_recording(state.rewound or false)
end

return clock
