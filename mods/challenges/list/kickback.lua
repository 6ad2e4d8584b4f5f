local attempt = require "attempt"
local pilot = require "pilot"
local props = require "props"
local steer = require "lib:steer"

local COURSE = { { 340, 360 }, { 300, 170 }, { 640, 200 }, { 840, 400 }, { 600, 560 }, { 520, 360 } }
local KICK = 70

local kickback = game.define("challenges:challenge", "kickback", {
  label = "Kickback", order = 11,
  text = "The engine is dead, but each shot pushes you back. Fly through the rings tail first.",
  controls = { "fire" }, ship = { x = 620, angle = 0 },
  goal = #COURSE, noun = "RINGS", medals = { 40, 20, 13 },
  start = function(run) props.set_ring(run, COURSE) end,
  tick = function(run) props.follow(run, COURSE) end,
  pilot = function(run, ship)
    local angle, size = pilot.correction(ship, run.ring, 200)
    if pilot.face(ship, angle + math.pi) < 0.4 and size > KICK / 2 then pilot.tap() end
  end,
})

-- Pushes the ship back from each shot.
game.on("asteroids:fired", "kick", function(ship, bullet)
  local challenge = attempt.current()
  if challenge and challenge.id == kickback then steer.push(ship, bullet.angle, -KICK) end
end)
