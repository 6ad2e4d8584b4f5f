-- Eels snake toward you, and turn slowly.
local hull = require "enemies.hull"
local outline = require "lib:outline"

game.tunables("eel", {
  speed = { default = 120, min = 0, max = 1000, help = "How fast it swims" },
  turn_rate = { default = 0.7, min = 0, max = 20, help = "How sharply it turns toward a ship" },
  squad = { default = 2.6, min = 0, max = 100, help = "How many come at once" },
  points = { default = 150, min = 0, max = 100000, integer = true, help = "Points for one" },
})

game.define("entity", "eel", {
  help = "Weaves toward the nearest ship",
  tags = { "enemy" },
  polygon = outline.mirror { 17, 0, 5, 9, -8, 6, -13, 0 },
  color = "#6dff9c", fill = "#07200f", line_width = 2, layer = 2,
  data = {
    points = "eel.points",
    squad = "eel.squad",
    behaviours = { "chase", "weave", "align" },
    chase = { speed = "eel.speed", turn_rate = "eel.turn_rate" },
  },
  draw = function(eel)
    local tail = { -13, 0 }
    for joint = 1, 5 do
      tail[2 * joint + 1], tail[2 * joint + 2] = -13 - 6 * joint, 1.6 * joint * math.sin(9 * game.time + eel.id - joint)
    end
    hull.draw(eel, { tail, { 5, 5, 9, 0, 5, -5 } })
  end,
})
