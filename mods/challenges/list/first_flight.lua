-- Teaches thrust.
local pilot = require "pilot"
local props = require "props"

local COURSE = { { 480, 380 }, { 780, 360 }, { 900, 190 }, { 600, 170 }, { 260, 220 }, { 240, 500 }, { 560, 540 },
  { 860, 500 } }

game.define("challenges:challenge", "first_flight", {
  label = "First flight", order = 2,
  text = "Thrust through the rings. The ship drifts, so turn early.",
  controls = { "thrust" }, ship = { x = 200, y = 380, angle = 0 },
  goal = #COURSE, noun = "RINGS", medals = { 60, 18, 13 },
  start = function(run) props.set_ring(run, COURSE) end,
  tick = function(run) props.follow(run, COURSE) end,
  pilot = function(run, ship) pilot.fly(ship, run.ring, 270) end,
})
