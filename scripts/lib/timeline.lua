-- Scripted sequences that survive saving, rewinding and editing: the steps are code, and only the place is state.
--
--   local barrage = game.define("timeline", "barrage", { loop = true, steps = {
--     { run = fire, times = 5, wait = 0.2 },
--     { during = retreat, wait = 3 },
--   } })
--   timeline.start(barrage, boss)
local names = require "names"

---@class lib.Step
---@field run? fun(subject: any, round: integer) Called as each round of the step begins.
---@field during? fun(subject: any, dt: number, progress: number) Called on each tick of the wait; progress ends at 1.
---@field wait? number Seconds that each round lasts. Default 0.
---@field times? integer How many rounds. Default 1.
---@field when? fun(subject: any): any The step is skipped unless this is true as it is reached.
---@field wait_for? fun(subject: any): any After the wait, holds until this is true.

---A timeline being played. It can be kept in state.
---@class lib.Playing
---@field name string
---@field subject any
---@field step integer
---@field round integer 0 until the step has begun.
---@field elapsed number Seconds into the round.
---@field done boolean

game.define("kind", "timeline", {
  help = "A scripted sequence, played with `lib:timeline`",
  fields = {
    help = { type = "string" },
    steps = { type = "table", required = true, help = "A list of `{ run, during, wait, times, when, wait_for }`" },
    loop = { type = "boolean", default = false, help = "Starts again after the last step" },
  },
})

local STEP_FIELDS = {
  run = "function", during = "function", when = "function", wait_for = "function", wait = "number", times = "number",
}
-- Sums of 1/60 fall just short of round numbers.
local SLACK = 1e-9

local state = game.state { timelines = {} }

---@class lib.timeline
local timeline = {}

---@param definition table
local function check_steps(definition)
  for index, step in ipairs(definition.steps) do
    for key, value in pairs(step) do
      if type(value) ~= STEP_FIELDS[key] then
        local problem = STEP_FIELDS[key] and "must be a " .. STEP_FIELDS[key]
          or "is not one of run, during, wait, times, when and wait_for"
        error(("step %d of timeline '%s': '%s' %s"):format(index, definition.id, key, problem), 3)
      end
    end
  end
end

---Plays a timeline, from the next time that timelines advance. With an entity as its subject, it runs in that entity's
---time and ends with it.
---@param name string The full name, as `game.define` returns it.
---@param subject? any Passed to every step. Anything that state can hold.
---@return lib.Playing
function timeline.start(name, subject)
  names.check_full("timeline", name)
  local definition = game.definition("timeline", name)
  if definition then check_steps(definition) end
  local playing = { name = name, subject = subject, step = 1, round = 0, elapsed = 0, done = false }
  table.insert(state.timelines, playing)
  return playing
end

---@param playing lib.Playing
function timeline.stop(playing)
  playing.done = true
end

---@param playing lib.Playing
---@return boolean
local function ended(playing)
  if type(playing.subject) == "userdata" and not playing.subject.alive then playing.done = true end
  return playing.done
end

---Begins the step's next round, or moves on to the next step.
---@param playing lib.Playing
---@param step lib.Step
local function next_round(playing, step)
  local skipped = playing.round == 0 and step.when and not step.when(playing.subject)
  playing.elapsed = 0
  if skipped or playing.round >= (step.times or 1) then
    playing.step, playing.round = playing.step + 1, 0
  else
    playing.round = playing.round + 1
    if step.run then step.run(playing.subject, playing.round) end
  end
end

---@param playing lib.Playing
---@param step lib.Step
---@return boolean
local function waiting(playing, step)
  if playing.round == 0 then return false end
  return playing.elapsed + SLACK < (step.wait or 0) or step.wait_for ~= nil and not step.wait_for(playing.subject)
end

---@param playing lib.Playing
---@param definition table
---@param dt number
local function advance(playing, definition, dt)
  local looped = playing.step == 1 and playing.round == 0
  while not ended(playing) do
    local step = definition.steps[playing.step]
    if not step then
      playing.step, playing.round, playing.done = 1, 0, not definition.loop
      -- A loop with no wait in it must still let the tick end.
      if looped then return end
      looped = true
    elseif waiting(playing, step) then
      playing.elapsed = playing.elapsed + dt
      local progress = playing.elapsed + SLACK < (step.wait or 0) and playing.elapsed / step.wait or 1
      if step.during then step.during(playing.subject, dt, progress) end
      return
    else
      next_round(playing, step)
    end
  end
end

-- Moves every timeline on, and forgets those that have ended.
game.on("tick", "run_timelines", function(dt)
  local list = state.timelines
  for index = 1, #list do
    local playing = list[index]
    local definition = game.definition("timeline", playing.name)
    if not definition then
      playing.done = true
    elseif not ended(playing) then
      local time_scale = type(playing.subject) == "userdata" and playing.subject.time_scale or 1
      if time_scale > 0 then advance(playing, definition, dt * time_scale) end
    end
  end
  for index = #list, 1, -1 do
    if list[index].done then table.remove(list, index) end
  end
end)

return timeline
