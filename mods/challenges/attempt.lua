-- One attempt: laid out and held until a control is touched, then played until its goal, its limit or the last ship.
local kind = require "kind"
local players = require "asteroids:players"

local TICKS, GUARD_TICKS, PILOT_WAIT, LINGER = 60, 12, 50, 0.9
local CONTROLS = { "left", "right", "thrust", "fire", "shield", "hyperspace" }

---@class challenges.Attempt
---@field name string The challenge's full name.
---@field phase "ready"|"on"|"over"
---@field run challenges.Run
---@field waited integer Ticks spent ready.
---@field modified string[] The tunables that it changed.
---@field flown? boolean The autopilot has had a seat in it.
---@field result? number Nil if it failed.
---@field ending? string Why it ended, if not at its goal.
---@field is_record? boolean It beat an earlier best.
---@field shown? integer The tick on which its result was first shown.
---@field timer? Timer

local state = game.state()

game.define("event", "ended", { help = "(challenge, attempt) An attempt has its result." })
game.define("event", "result_due", { help = "() The pause after an attempt is over." })

-- Waves, lives, drops and points are the default game's way of going on, and a challenge has its own.
for _, rule in ipairs {
  "first_wave", "end_wave", "launch_first_ships", "launch_next_ships", "lose_life", "roll_for_drop", "reward",
  "count_hit", "schedule_saucers",
} do
  game.remove("rule", "asteroids:" .. rule)
end
game.replace("asteroids:choose_wave", function() return nil end)
game.replace("asteroids:wave", function() end)
game.set("lives.grace", 0)
game.set("wave.grace", 0)

local attempt = {}

---The challenge on the field, and the attempt at it.
---@return table? challenge
---@return challenges.Attempt
function attempt.current()
  return state.attempt and game.definition("challenges:challenge", state.attempt.name), state.attempt
end

---Empties the field.
function attempt.clear()
  local last = state.attempt
  state.attempt = nil
  for _, tunable in ipairs(last and last.modified or {}) do game.modify(tunable, "challenge", nil) end
  if last and last.timer then last.timer:cancel() end
  for entity in game.each() do entity:destroy() end
  game.freeze(false, "ready")
end

---@param challenge table
local function launch_ships(challenge)
  local place = challenge.ship
  for player = 1, #players.all() do
    local y = (place.y or game.height / 2) + 56 * (player - (game.players + 1) / 2)
    local ship = game.call("asteroids:launch_ship", { player = player, x = place.x or game.width / 2, y = y })
    if ship and ship.alive and place.angle then ship.angle = place.angle end
  end
end

---Lays a challenge out, in place of whatever is on the field.
---@param name string Its full name.
function attempt.begin(name)
  local challenge = game.definition("challenges:challenge", name)
  if not challenge then error(("there is no challenge '%s'"):format(name), 2) end
  attempt.clear()
  local run, modified = { ticks = 0, seconds = 0, count = 0, shots = 0 }, {}
  state.attempt = { name = challenge.id, phase = "ready", run = run, waited = 0, modified = modified }
  for tunable, change in pairs(challenge.modify) do
    game.modify(tunable, "challenge", change)
    modified[#modified + 1] = tunable
  end
  launch_ships(challenge)
  math.randomseed(1)
  if challenge.start then challenge.start(run) end
  game.freeze(true, "ready")
end

---Ends the attempt now. One that had a goal to reach fails.
---@param ending? string Why, in a word or two.
function attempt.stop(ending)
  local challenge, now = attempt.current()
  if not challenge or now.phase ~= "on" then return end
  local run = now.run
  local reached = challenge.goal ~= nil and run.count >= challenge.goal
  -- To the tenth that is shown, so that what is seen is what is judged.
  local tenths = run.ticks // (TICKS // 10) / 10
  local results = { time = tenths, endurance = tenths, count = run.count, shots = run.shots }
  now.phase, now.ending = "over", not reached and ending or nil
  now.result = (reached or not kind.less_is_better(challenge)) and results[challenge.measure] or nil
  now.timer = game.after(LINGER, "result_due")
  game.emit("ended", challenge, now)
end

---@return boolean
local function is_touched()
  for player = 1, game.players do
    for _, control in ipairs(CONTROLS) do
      if game.pressed(control, player) then return true end
    end
  end
  return false
end

-- The clock starts with the first touch of a control.
game.on("rubble:frozen", "await_touch", function()
  local challenge, now = attempt.current()
  if not challenge or now.phase ~= "ready" then return end
  now.waited = now.waited + 1
  if not (now.waited > GUARD_TICKS and is_touched() or now.waited >= PILOT_WAIT and game.autopilot(1)) then return end
  now.phase = "on"
  game.freeze(false, "ready")
  game.call("asteroids:begin_wave", { number = 1 })
end)

-- Runs the challenge's own rules.
game.on("tick", "run_challenge", function(dt)
  local challenge, now = attempt.current()
  if not challenge or now.phase ~= "on" then return end
  now.run.ticks = now.run.ticks + 1
  now.run.seconds = now.run.ticks / TICKS
  for player = 1, game.players do now.flown = now.flown or game.autopilot(player) end
  if challenge.tick then challenge.tick(now.run, dt) end
end)

-- Ends the attempt at its goal, at its limit or with the last ship.
game.on("late", "judge", function()
  local challenge, now = attempt.current()
  if not challenge then return end
  if challenge.goal and now.run.count >= challenge.goal then return attempt.stop() end
  if game.count("ship") == 0 then return attempt.stop("Ship lost") end
  if now.run.seconds >= challenge.limit then attempt.stop("Time up") end
end)

-- Tells the challenge what has been destroyed.
game.on("asteroids:destroyed", "tell_challenge", function(target, by)
  local challenge, now = attempt.current()
  if challenge and now.phase == "on" and challenge.destroyed and (target:has("rock") or target:has("enemy")) then
    challenge.destroyed(now.run, target, by)
  end
end)

-- Counts the shots.
game.on("asteroids:fired", "count_shots", function(_, bullet)
  local challenge, now = attempt.current()
  if challenge and now.phase == "on" and bullet.data.aimed then now.run.shots = now.run.shots + 1 end
end)

---@param control string
---@return boolean
local function works(control)
  local challenge = attempt.current()
  return not challenge or kind.allows(challenge, control)
end

game.wrap("asteroids:gun", function(inner, args) return works("fire") and inner(args) or nil end)
game.wrap("asteroids:power_shield", function(inner, args) return works("shield") and inner(args) end)
game.wrap("asteroids:hyperspace", function(inner, args) return works("hyperspace") and inner(args) or nil end)

game.wrap("asteroids:move_ship", function(inner, args)
  if not works("thrust") then args.amount, args.ship.data.throttle = 0, 0 end
  return inner(args)
end)

-- Nothing is lost once the result is in.
game.wrap("asteroids:protected", function(inner, args)
  return inner(args) or args.target:has("ship") and state.attempt ~= nil and state.attempt.phase == "over"
end)

return attempt
