-- How held balls circle the sun: under a pull that grows with distance, like a spring's, between two limits.
-- Half of each tick's pull comes before the move and half after (velocity Verlet), so energy does not drift.
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("orbit", {
  pull = { default = 10, min = 0, max = 200, help = "Acceleration toward the sun, for each unit of distance" },
  inner = { default = 50, min = 35, max = 300, help = "The nearest that a held ball comes" },
  outer = { default = 150, min = 50, max = 600, help = "The farthest that it goes, and the beam's reach" },
  spin_up = { default = 0.55, min = 0, max = 10, help = "Speed gained for each unit that the sun travels" },
  top_speed = { default = 850, min = 100, max = 3000, help = "The fastest that it is spun" },
})

---@class orbital.orbit
local orbit = {}

---1 if a ball is going clockwise round the sun, else -1.
---@param ball Entity
---@param sun Entity
---@return integer
function orbit.sense(ball, sun)
  local dx, dy = game.offset(sun, ball)
  return dx * (ball.vy - sun.vy) >= dy * (ball.vx - sun.vx) and 1 or -1
end

---A ball's speed, as the sun sees it.
---@param ball Entity
---@param sun Entity
---@return number
function orbit.speed(ball, sun)
  return vector.length(ball.vx - sun.vx, ball.vy - sun.vy)
end

---@param ball Entity
---@param sun Entity
---@param speed number
---@param sense integer
local function send_round(ball, sun, speed, sense)
  local vx, vy = vector.polar(steer.bearing(sun, ball) + sense * math.pi / 2, speed)
  ball.vx, ball.vy = sun.vx + vx, sun.vy + vy
end

---Puts a ball into a circular orbit where it is.
---@param ball Entity
---@param sun Entity
---@param sense integer
function orbit.enter(ball, sun, sense)
  send_round(ball, sun, math.sqrt(tune.pull) * math.max(tune.inner, game.distance(sun, ball)), sense)
end

---@param sun Entity
local function half_pull(sun)
  game.force("held", { center = sun, pull = tune.pull / 2, falloff = "spring" })
end

---@param ball Entity
---@param sun Entity
---@param dt number
local function spin_up(ball, sun, dt)
  local speed = math.min(tune.top_speed, orbit.speed(ball, sun) + tune.spin_up * steer.speed(sun) * dt)
  local vx, vy = vector.resize(ball.vx - sun.vx, ball.vy - sun.vy, speed)
  ball.vx, ball.vy = sun.vx + vx, sun.vy + vy
end

---A ball past a limit is put back on it and runs along it, with the energy that it had.
---@param ball Entity
---@param sun Entity
---@param dt number
local function keep_within_limits(ball, sun, dt)
  local distance, speed = game.distance(sun, ball), orbit.speed(ball, sun)
  local limit = vector.clamp(distance, math.min(tune.inner, tune.outer), tune.outer)
  if limit == distance then return end
  -- What Verlet conserves exactly is the energy of a slightly weaker spring.
  local stiffness = tune.pull * (1 - tune.pull * dt * dt / 4)
  local squared = speed * speed + stiffness * (distance * distance - limit * limit)
  send_round(ball, sun, math.sqrt(math.max(0, squared)), orbit.sense(ball, sun))
  local x, y = vector.polar(steer.bearing(sun, ball), limit)
  ball.x, ball.y = sun.x + x, sun.y + y
end

-- Spins held balls up as the sun moves, and gives them the first half of the pull.
game.on("tick", "swing", function(dt)
  local sun = game.first("sun")
  if not sun then return end
  for ball in game.each("held") do spin_up(ball, sun, dt) end
  half_pull(sun)
end)

-- Gives the second half of the pull, and keeps each ball between the limits.
game.on("late", "tether", function(dt)
  local sun = game.first("sun")
  if not sun then return end
  half_pull(sun)
  for ball in game.each("held") do keep_within_limits(ball, sun, dt) end
end)

return orbit
