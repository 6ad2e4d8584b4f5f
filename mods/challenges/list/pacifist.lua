local pilot = require "pilot"
local props = require "props"

game.define("challenges:challenge", "pacifist", {
  label = "Pacifist", order = 8,
  text = "No gun, no shield. Stay alive while the sky fills with rocks that are aimed at you.",
  controls = { "thrust" },
  measure = "endurance", medals = { 15, 30, 50 },
  start = function() props.scatter(4, "large", 50) end,
  tick = function(run)
    local ship = game.first("ship")
    if not (ship and props.every(run, 1.5)) then return end
    props.throw(ship, run.ticks % 180 == 1 and "small" or "medium", 70 + run.seconds)
  end,
  pilot = function(_, ship) pilot.dodge(ship, "rock") end,
})
