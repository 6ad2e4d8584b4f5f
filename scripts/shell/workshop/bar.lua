-- The time bar along the bottom, and its keys.
local clock = require "workshop.clock"
local now = require "now"
local theme = require "theme"
local ui = require "workshop.ui"

local SECOND = clock.SECOND
local LABEL_WIDTH, TIME_WIDTH = 122, 150
local SPEED_NAMES = { [0.1] = "1/10", [0.25] = "1/4", [0.5] = "1/2" }
local NOTCH_SECONDS = { 1, 5, 10, 30, 60, 300, 3600 }

local bar = { HEIGHT = 72 }
local status = now.status
local stretch -- Two ticks, while they are being dragged apart.

local function step_back(event) clock.step(event.shift and -SECOND or -1) end
local function step_on(event) clock.step(event.shift and SECOND or 1) end
local function change_speed(event) clock.change_speed(event.shift or event.name == "right") end
local function loop_or_mark(event) (event.shift and clock.toggle_mark or clock.toggle_loop)() end

local KEYS = { F4 = clock.back, F5 = clock.toggle, F6 = step_back, F7 = step_on, F8 = change_speed, F9 = loop_or_mark,
  F10 = clock.take_over }
local REPEATING = { F6 = true, F7 = true }

---@param event ShellEvent
---@return boolean taken
function bar.event(event)
  local key = ui.key(event)
  if not KEYS[key] or event.alt or not status.loaded then return false end
  if not event.repeated or REPEATING[key] then KEYS[key](event) end
  return true
end

-- What the game is doing, in a word.
---@return string
function bar.label()
  local state = clock.state
  if status.failed == "play" then return "Error" end
  if state.journey then return "Seeking" end
  if state.waiting then return state.waiting == "turn" and "Your turn" or "Caught up" end
  if status.replay then return status.tick >= status.last_tick and "End" or state.paused and "Paused" or "Replay" end
  if clock.is_still() then return state.rewound and "Rewound" or "Paused" end
  return status.looping and "Looping" or state.rewound and "Retrying" or "Live"
end

local function timestamp(ticks)
  return ("%d:%02d.%02d"):format(ticks // (60 * SECOND), ticks // SECOND % 60, ticks % SECOND * 100 // SECOND)
end

local function span() return math.max(status.last_tick - status.first_tick, 1) end

---@param track Box
local function place_of(track, tick) return track.x + track.width * (tick - status.first_tick) / span() end

---@param track Box
---@return Handlers
local function scrubbing(track)
  local first, ticks, was_watching = status.first_tick, span(), false
  local function tick_at(event)
    return first + math.floor(ui.clamp((event.x - track.x) / track.width, 0, 1) * ticks + 0.5)
  end
  return {
    press = function(event)
      stretch = (event.shift or event.name == "right") and { tick_at(event) } or nil
      was_watching = status.replay and select(2, clock.destination())
    end,
    drag = function(event)
      if stretch then stretch[2] = tick_at(event) else clock.state.goal = tick_at(event) end
    end,
    release = function()
      if stretch and stretch[1] ~= stretch[2] then clock.loop(stretch[1], stretch[2]) end
      if was_watching and not stretch then clock.seek((clock.destination()), true) end
      stretch = nil
    end,
    wheel = function(event) clock.state.goal = clock.destination() - math.floor(event.amount) * 6 end,
  }
end

local function draw_notches(track)
  local every = SECOND
  for _, seconds in ipairs(NOTCH_SECONDS) do
    every = seconds * SECOND
    if span() / every < track.width / 12 then break end
  end
  for tick = status.first_tick + -status.first_tick % every, status.last_tick, every do
    ui.fill(ui.box(place_of(track, tick), track.y + 7, 1, tick % (5 * every) == 0 and 6 or 3), theme.faint)
  end
end

local function draw_flag(track, tick, color) ui.fill(ui.box(place_of(track, tick) - 1, track.y - 9, 2, 22), color) end

local function draw_stretch(track, from, to)
  local left, right = place_of(track, math.min(from, to)), place_of(track, math.max(from, to))
  ui.fill(ui.box(left, track.y - 9, right - left, 22), theme.gold, 0.2)
  draw_flag(track, from, theme.gold)
  draw_flag(track, to, theme.gold)
end

---@param track Box
---@return boolean hovered
local function draw_track(track, color)
  local hovered = ui.area(ui.box(track.x - 10, track.y - 14, track.width + 20, 32), scrubbing(track))
  local head = place_of(track, status.tick)
  draw_notches(track)
  if stretch then
    draw_stretch(track, stretch[1], stretch[2])
  elseif status.looping then
    draw_stretch(track, status.loop_start, status.loop_end)
  end
  ui.fill(track, theme.faint)
  ui.fill(ui.box(track.x, track.y, head - track.x, track.height), color)
  if clock.state.mark then draw_flag(track, clock.state.mark, theme.gold) end
  if clock.state.journey then draw_flag(track, clock.state.journey.to, theme.bright) end
  if status.diverged then draw_flag(track, status.diverged_tick, theme.bad) end
  draw.circle(head, track.y + 2, hovered and 8 or 6.5, { fill = theme.bright, color = ui.BACK, width = 2 })
  return hovered
end

local function draw_state(label, y, color)
  if clock.is_still() then
    ui.fill(ui.box(ui.PAD + 1, y - 5, 3, 10), color)
    ui.fill(ui.box(ui.PAD + 7, y - 5, 3, 10), color)
  else
    draw.polygon({ ui.PAD + 1, y - 5.5, ui.PAD + 11, y, ui.PAD + 1, y + 5.5 }, { fill = color })
  end
  ui.text(label:upper(), ui.PAD + 20, y, color)
end

local function play_label()
  if clock.state.journey then return "Stop" end
  if not clock.is_still() then return "Pause" end
  local retries = status.failed == "play" or clock.state.rewound and not status.replay and not clock.state.waiting
  return retries and "Retry" or "Play"
end

---@return Button[]
local function buttons()
  local state = clock.state
  return {
    { "Back 5 s", key = "F4", choose = clock.back },
    { play_label(), key = "F5", choose = clock.toggle, cells = 5 },
    { "‹ Step", key = "F6", choose = step_back },
    { "Step ›", key = "F7", choose = step_on },
    { ("Speed %s×"):format(SPEED_NAMES[state.speed] or state.speed), key = "F8", choose = change_speed, cells = 11,
      lit = state.speed ~= 1 },
    { "Loop", key = "F9", choose = loop_or_mark, lit = status.looping },
    { "Take over", key = "F10", choose = clock.can_take_over() and clock.take_over or nil },
  }
end

local function hints(over_track)
  if over_track then return { "Right-drag", "loop a stretch", "Wheel", "nudge" } end
  if clock.state.journey then return { "Esc", "stop" } end
  if status.replay then return { "Esc", "leave", "Space", "pause", "← →", "seek" } end
  return { "Shift+F9", "mark a loop", "Shift+F6/F7", "a second" }
end

---@return string? words
---@return Color? color
local function notice()
  local state, journey = clock.state, clock.state.journey
  if journey then
    local percent = (status.tick - journey.from) * 100 // math.max(journey.to - journey.from, 1)
    return ("Seeking to %s: %2d %%. Esc stops"):format(timestamp(journey.to):sub(1, -4), percent), theme.accent
  elseif status.diverged then
    return ("From %s this replay differs from the game that was recorded"):format(timestamp(status.diverged_tick)),
      theme.bad
  elseif state.waiting == "end" then
    return status.over and "The game ends here. F4 goes back, F5 goes on"
      or "The recorded inputs end here. Any game key plays on, live", theme.gold
  elseif state.waiting then
    return "You have the controls. Any game key starts", theme.good
  elseif state.mark then
    return "Marked. Move to the other end, and F9 loops the stretch", theme.gold
  end
end

---@param view Box The game's part of the window.
local function draw_notice(view)
  local words, color = notice()
  if not words or not color then return end
  local width = draw.measure(words, ui.style()) + 32
  local box = ui.box(view.x + (view.width - width) / 2, view.y + view.height - 46, width, 32)
  ui.fill(box, ui.BACK, 0.94)
  ui.frame(box, color)
  ui.text(words, box.x + 16, box.y + 16, theme.bright)
end

---@param view Box
function bar.draw(view)
  local box = ui.box(0, now.height - bar.HEIGHT, now.width, bar.HEIGHT)
  local label, upper, lower = bar.label(), box.y + 20, box.y + 52
  local color = label == "Error" and theme.bad or label == "Live" and theme.good or theme.accent
  ui.area(box)
  ui.fill(box, ui.BACK)
  ui.divider(0, box.y, box.width)
  draw_state(label, upper, color)
  local hovered = draw_track(ui.box(LABEL_WIDTH + 10, upper - 2, box.width - LABEL_WIDTH - TIME_WIDTH - 42, 4), color)
  local behind = (status.last_tick - status.tick) / SECOND
  local rest = status.replay and "/ " .. timestamp(status.last_tick):sub(1, -4)
    or behind > 0 and ("-%.2f s"):format(behind) or "now"
  ui.text(timestamp(status.tick), box.width - ui.PAD - TIME_WIDTH, upper, theme.bright)
  ui.text(rest, box.width - ui.PAD, upper, theme.dim, { align = "right" })
  local right = ui.buttons(buttons(), ui.PAD, lower) + 10
  ui.hints(hints(hovered), right, lower, box.width - right - ui.PAD)
  draw_notice(view)
end

return bar
