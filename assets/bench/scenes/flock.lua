-- Birds that keep apart, keep together and fly the same way, with as much room each as the swarm has.
local specimen = require "specimen"
local tune = require "tune"

local side = math.sqrt(tune.count * specimen.AREA)

game.field { width = side, height = side }
game.define("entity", "bird", { polygon = { 9, 0, -6, 5, -6, -5 }, color = "#66ccff" })

game.on("start", "fill", function()
  for _ = 1, tune.count do
    local x, y = game.random(0, side), game.random(0, side)
    game.spawn("bird", { x = x, y = y, vx = game.random(-90, 90), vy = game.random(-90, 90) })
  end
end)

game.on("tick", "flock", function()
  game.flock("bench:bird", {
    range = 60, separation = 400, cohesion = 120, alignment = 2, min_speed = 60, max_speed = 140, face = true,
  })
end)
