local pilot = require "pilot"
local props = require "props"
local steer = require "lib:steer"

local BAYS = { { 760, 360 }, { 620, 170 }, { 300, 280 }, { 520, 540 } }
local SLOW, HOLD = 45, 0.7

game.define("challenges:challenge", "docking", {
  label = "Docking", order = 9,
  text = "Nothing slows you here. Come to rest in each ring: turn round, and thrust to brake.",
  controls = { "thrust" }, modify = { ["ship.drag"] = { times = 0 }, ["ship.thrust"] = { times = 0.6 } },
  ship = { x = 400, angle = 0 },
  goal = #BAYS, noun = "DOCKED", medals = { 45, 25, 16 }, limit = 75,
  start = function(run)
    run.held = 0
    props.set_ring(run, BAYS)
  end,
  tick = function(run, dt)
    local ship = game.nearest("ship", run.ring, run.ring.radius)
    run.held = ship and steer.speed(ship) < SLOW and run.held + dt or 0
    run.ring.color = ship and run.held == 0 and "#ff5c5c" or "#7dffb0"
    if run.held < HOLD then return end
    run.held = 0
    props.follow(run, BAYS)
  end,
  draw = function(run)
    if run.held == 0 then return end
    game.draw.arc(run.ring.x, run.ring.y, 52, 0, 2 * math.pi * run.held / HOLD, { color = "#ffffff", width = 4 })
  end,
  pilot = function(run, ship) pilot.fly(ship, run.ring, math.min(150, 0.75 * game.distance(ship, run.ring))) end,
})
