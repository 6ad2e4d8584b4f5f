-- The tractor beam: hold it to catch what is in reach, and let go to throw it all.
local body = require "body"
local orbit = require "orbit"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("beam", {
  capacity = { default = 4, min = 1, max = 100, integer = true, help = "The most that it holds" },
  fling = { default = 1.4, min = 0.1, max = 5, help = "Multiplies a ball's speed as it is thrown" },
  scorch = { default = 4, min = 0, max = 1000, help = "Health that a held enemy loses each second" },
  assist = { default = 0.5, min = 0, max = 3.2, help = "Radians that a throw may bend to meet an enemy" },
  range = { default = 620, min = 0, max = 3000, help = "How far off that enemy may be" },
})

---@class orbital.beam
local beam = {}

---Where a held ball would go if it were thrown now.
---@param ball Entity
---@return number angle
---@return Entity? target The enemy that the throw would bend toward.
function beam.aim(ball)
  local course, speed = steer.course(ball), steer.speed(ball) * tune.fling
  local angle, least, target = course, tune.assist, nil
  for _, enemy in ipairs(game.near("enemy", ball, tune.range)) do
    local lead = steer.intercept(ball, enemy, speed / math.max(0.01, enemy.time_scale))
    local bend = math.abs(vector.turn(course, lead))
    if bend < least and not enemy:has("held") then angle, least, target = lead, bend, enemy end
  end
  return angle, target
end

---@param ball Entity
---@return boolean
local function can_catch(ball)
  return body.is(ball, "capturable") and not ball:has("held") and not ball:has("flung")
end

---@param ball Entity
local function let_go(ball)
  ball:untag("held")
  ball.drag = ball.data.free_drag or ball.drag
  body.daze(ball)
end

-- Takes `ball` into orbit round `sun`, the same way round as those already held.
game.rule("capture", function(args)
  local ball, sun = args.ball, args.sun
  orbit.enter(ball, sun, orbit.sense(game.first("held") or ball, sun))
  ball:tag("held")
  ball.data.free_drag, ball.drag = ball.drag, 0
  body.daze(ball)
  game.emit("captured", ball)
end)

-- Throws `ball` along its path, bent toward an enemy if one is nearly in line.
game.rule("fling", function(args)
  local ball = args.ball
  ball.vx, ball.vy = vector.polar(beam.aim(ball), steer.speed(ball) * tune.fling)
  let_go(ball)
  ball:tag("flung")
  game.emit("flung", ball)
end)

---@param sun Entity
local function catch(sun)
  for _, ball in ipairs(game.near("ball", sun, game.get("orbit.outer"))) do
    if game.count("held") >= tune.capacity then return end
    if can_catch(ball) then game.call("capture", { ball = ball, sun = sun }) end
  end
end

-- Catches while the beam is on, and throws when it goes off. What is no longer capturable slips free.
game.on("late", "work_beam", function()
  local sun = game.first("sun")
  local on = sun and game.input("beam")
  for ball in game.each("held") do
    if not on then
      game.call("fling", { ball = ball })
    elseif not body.is(ball, "capturable") then
      let_go(ball)
    end
  end
  if sun and on then catch(sun) end
end)

-- A held enemy burns away, so that it cannot hold up a wave for ever.
game.on("late", "scorch", function()
  if game.tick % 60 ~= 0 then return end
  for ball in game.each("held") do
    if ball:has("enemy") then game.call("damage", { target = ball, amount = tune.scorch }) end
  end
end)

return beam
