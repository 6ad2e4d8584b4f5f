-- Numbers and colours that move over time. A tween is state, so it survives saving, rewinding and editing.
--
--   tween.to(door, 0.5, { x = 300, alpha = 0 }, { ease = "out", event = "vault:opened" })
local checked = require "inner.options"
local color = require "color"
local names = require "names"
local vector = require "vector"

-- Sums of 1/60 fall just short of round numbers.
local SLACK = 1e-9
local OPTIONS = { ease = "string", delay = "number", event = "string", while_frozen = "boolean" }

local state = game.state { tweens = {} }

---@class lib.tween
local tween = {}

---@alias lib.Ease "linear"|"in"|"out"|"in_out"|"back"|"bounce"|"elastic"

---@type table<string, fun(share: number): number>
local EASES = {
  linear = function(share) return share end,
  ["in"] = function(share) return share ^ 3 end,
  out = function(share) return 1 - (1 - share) ^ 3 end,
  in_out = function(share) return share * share * (3 - 2 * share) end,
  back = function(share) return 1 + 2.7 * (share - 1) ^ 3 + 1.7 * (share - 1) ^ 2 end,
  bounce = function(share) return 1 - math.abs(math.cos(3.5 * math.pi * share * share)) * (1 - share) ^ 1.5 end,
  elastic = function(share) return 1 - math.cos(6.5 * math.pi * share) * (1 - share) ^ 3 end,
}

---@param name string
local function check_ease(name)
  return EASES[name]
    or error(("there is no ease '%s'; use linear, in, out, in_out, back, bounce or elastic"):format(name), 3)
end

---A curve from 0 at 0 to 1 at 1. `back` and `elastic` overshoot.
---@param name lib.Ease
---@param share number Kept within 0 to 1.
---@return number
function tween.ease(name, share)
  return check_ease(name)(vector.clamp(share, 0, 1))
end

---Stops a target's tweens where they are, with no event.
---@param target table|Entity
---@param field? string Default: all.
function tween.cancel(target, field)
  for _, running in ipairs(state.tweens) do
    if running.target == target then
      if field then running.to[field] = nil end
      running.done = running.done or not field or not next(running.to)
    end
  end
end

---@param target table|Entity
---@return boolean
function tween.is_running(target)
  for _, running in ipairs(state.tweens) do
    if running.target == target and not running.done then return true end
  end
  return false
end

---@class lib.TweenOptions
---@field ease? lib.Ease Default `"in_out"`.
---@field delay? number Seconds before it begins, from wherever the values then are.
---@field event? string The full name of an event to emit at the end, with the target.
---@field while_frozen? boolean It also moves while the game is frozen.

---Moves fields of an entity, or of a table in state, to new values. As it begins, it takes them from any other tween.
---An entity goes the short way across a seam. If it is destroyed, the tween ends with no event.
---@param target table|Entity
---@param seconds number
---@param values table<string, number|Color>
---@param options? lib.TweenOptions
function tween.to(target, seconds, values, options)
  options = checked("tween.to", options, OPTIONS) --[[@as lib.TweenOptions]]
  if options.event then names.check_full("event", options.event) end
  check_ease(options.ease or "in_out")
  if type(seconds) ~= "number" or seconds < 0 then error("tween.to: the seconds must be a number, at least 0", 2) end
  local to = {}
  for field, value in pairs(values) do
    if target[field] == nil or (type(target[field]) == "number") ~= (type(value) == "number") then
      error(("tween.to: '%s' is %s, and cannot move to %s"):format(field, target[field], value), 2)
    end
    to[field] = type(value) == "number" and value or { color.parts(value --[[@as Color]]) }
  end
  state.tweens[#state.tweens + 1] = { target = target, seconds = seconds, to = to, elapsed = -(options.delay or 0),
    ease = options.ease or "in_out", event = options.event, while_frozen = options.while_frozen }
end

local function is_entity(target) return type(target) == "userdata" end

local function begin(running)
  running.from = {}
  for field in pairs(running.to) do running.from[field] = running.target[field] end
  if is_entity(running.target) and game.edges == "wrap" then
    local to, from = running.to, running.from
    local dx, dy = game.offset(running.target, { x = to.x or running.target.x, y = to.y or running.target.y })
    from.x, from.y = to.x and to.x - dx, to.y and to.y - dy
  end
  for _, other in ipairs(state.tweens) do
    if other ~= running and other.from and other.target == running.target then
      for field in pairs(running.to) do other.to[field] = nil end
      other.done = other.done or not next(other.to)
    end
  end
end

local function advance(running, dt)
  local target = running.target --[[@as table]]
  running.done = running.done or is_entity(target) and not target.alive
  running.elapsed = running.elapsed + dt
  if running.done or running.elapsed < SLACK then return end
  if not running.from then begin(running) end
  running.done = running.elapsed >= running.seconds - SLACK
  local share = running.done and 1 or EASES[running.ease](running.elapsed / running.seconds)
  for field, to in pairs(running.to) do
    local from = running.from[field] or to
    if type(to) == "table" then
      target[field] = color.mix(from, to, vector.clamp(share, 0, 1))
    else
      local value = running.done and to or vector.lerp(from, to, share)
      target[field] = field == "alpha" and vector.clamp(value, 0, 1) or field == "scale" and math.max(value, 0) or value
    end
  end
  if running.done and running.event then game.emit(running.event, target) end
end

---@param dt number
---@param frozen boolean
local function advance_all(dt, frozen)
  local all = state.tweens
  for index = 1, #all do
    if all[index].while_frozen or not frozen then advance(all[index], dt) end
  end
  state.tweens = {}
  for _, running in ipairs(all) do
    if not running.done then state.tweens[#state.tweens + 1] = running end
  end
end

-- Moves every tween on.
game.on("tick", "advance_tweens", function(dt) advance_all(dt, false) end)
game.on("rubble:frozen", function(dt) advance_all(dt, true) end)

return tween
