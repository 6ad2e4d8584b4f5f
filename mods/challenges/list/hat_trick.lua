local pilot = require "pilot"
local props = require "props"
local steer = require "lib:steer"
local vector = require "lib:vector"

local GOALS = { { 800, 360 }, { 560, 170 }, { 280, 420 } }
local KNOCK, GOAL_RADIUS = 60, 70

game.define("entity", "ball", {
  help = "Rolls away from shots and ships",
  radius = 30, drag = 0.9, mass = 2, color = "#ffe14d", fill = "#221c05", line_width = 2.5,
})

-- A shot knocks the ball on along its own line.
game.contact("bullet", "challenges:ball", "knock_ball", function(bullet, ball)
  steer.push(ball, steer.course(bullet), KNOCK)
  game.emit("asteroids:deflected", ball, bullet)
  bullet:destroy()
end)

-- A ship can nudge it too.
game.contact("ship", "challenges:ball", "nudge_ball", function(ship, ball) game.bounce(ship, ball) end)

---@param run challenges.Run
local function set_goal(run)
  props.set_ring(run, GOALS)
  if run.ring then run.ring.radius = GOAL_RADIUS end
end

game.define("challenges:challenge", "hat_trick", {
  label = "Hat trick", order = 12,
  text = "Shots push the ball. Get behind it, and put it in each of three rings.",
  controls = { "fire", "thrust" }, ship = { x = 300, angle = 0 },
  goal = #GOALS, noun = "GOALS", medals = { 50, 25, 15 }, limit = 75,
  start = function(run)
    run.ball = game.spawn("ball", { x = 480, y = 360 })
    set_goal(run)
  end,
  tick = function(run)
    if game.distance(run.ball, run.ring) > GOAL_RADIUS then return end
    props.score(run, run.ring)
    set_goal(run)
  end,
  pilot = function(run, ship)
    local ball = run.ball
    local rest = { x = ball.x + ball.vx / ball.drag, y = ball.y + ball.vy / ball.drag }
    if game.distance(rest, run.ring) < GOAL_RADIUS - 15 then return end
    local line = steer.bearing(rest, run.ring)
    if math.abs(vector.turn(steer.bearing(ship, ball), line)) < 0.45 then return pilot.shoot(ship, ball) end
    local x, y = vector.polar(line, -150)
    local behind = { x = rest.x + x, y = rest.y + y }
    pilot.fly(ship, behind, math.min(220, 1.2 * game.distance(ship, behind)))
  end,
})
