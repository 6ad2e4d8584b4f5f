-- Wasps hunt in a swarm, and overshoot.
local hull = require "enemies.hull"
local outline = require "lib:outline"
local vector = require "lib:vector"

game.tunables("wasp", {
  speed = { default = 165, min = 0, max = 1000, help = "Its top speed" },
  acceleration = { default = 150, min = 0, max = 2000, help = "How hard it chases" },
  squad = { default = 4, min = 0, max = 100, help = "How many come at once" },
  points = { default = 100, min = 0, max = 100000, integer = true, help = "Points for one" },
})

local STRIPE = { -5, 7, -5, -7 }

game.define("entity", "wasp", {
  help = "Swarms toward the nearest ship",
  tags = { "enemy" },
  polygon = outline.mirror { 12, 3, 7, 7, 2, 4, -4, 8, -10, 5, -17, 0 },
  color = "#ffe14d", fill = "#221c05", line_width = 1.8, layer = 2, mass = 0.4,
  data = {
    points = "wasp.points",
    squad = "wasp.squad",
    behaviours = { "swarm", "align" },
    swarm = { speed = "wasp.speed", acceleration = "wasp.acceleration" },
  },
  draw = function(wasp)
    local x, y = vector.polar(1.9 + 0.35 * math.sin(22 * game.time + wasp.id), 17)
    hull.draw(wasp, { { 3, 4, x + 6, y, x - 1, y, 2, 4 }, { 3, -4, x + 6, -y, x - 1, -y, 2, -4 }, STRIPE })
  end,
})
