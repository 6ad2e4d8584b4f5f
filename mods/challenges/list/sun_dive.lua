local pilot = require "pilot"
local places = require "lib:places"
local props = require "props"
local steer = require "lib:steer"

local COURSE = { { 540, 130 }, { 760, 330 }, { 570, 545 }, { 365, 400 }, { 470, 215 }, { 685, 310 }, { 570, 500 },
  { 410, 340 } }
local GRAVITY, MOST_PULL = 4.2e6, 330

game.define("entity", "sun", {
  help = "Pulls ships in, and burns them",
  radius = 44, color = "#ffd27a", fill = "#ff8a30", line_width = 3,
})
game.define("particles", "corona", {
  count = 1.5, life = { 0.5, 1.1 }, speed = { 20, 60 }, radius = 40, shape = "puff", size = { 46, 14 },
  colors = { "#ffd08000", "#ff802060", "#80104000" },
})

-- The sun spares nobody.
game.contact("ship", "challenges:sun", "burn_ship", function(ship) game.call("asteroids:damage", { target = ship }) end)

game.define("challenges:challenge", "sun_dive", {
  label = "Sun dive", order = 14, lively = true,
  text = "The rings spiral in toward a sun that pulls harder the nearer you are. Keep your speed up.",
  controls = { "thrust" }, ship = { x = 240, y = 200, angle = -0.4 },
  goal = #COURSE, noun = "RINGS", medals = { 40, 19, 14.5 }, limit = 45,
  start = function(run)
    run.sun = game.spawn("sun", places.centre())
    props.set_ring(run, COURSE)
  end,
  tick = function(run, dt)
    game.burst("corona", run.sun)
    for ship in game.each("ship") do
      steer.toward(ship, run.sun, math.min(MOST_PULL, GRAVITY / math.max(1, game.distance(ship, run.sun)) ^ 2) * dt)
    end
    props.follow(run, COURSE)
  end,
  -- It aims wide of each ring, by as much as the sun will draw it in.
  pilot = function(run, ship)
    local dx, dy = game.offset(run.sun, ship)
    local wide = 0.5 * game.distance(ship, run.ring) / math.max(1, game.distance(run.sun, ship))
    pilot.fly(ship, { x = run.ring.x + dx * wide, y = run.ring.y + dy * wide }, 190)
  end,
})
