-- Minelayers roam and leave mines, which creep toward ships until they burn out.
local hull = require "enemies.hull"
local outline = require "lib:outline"

game.tunables("minelayer", {
  hp = { default = 4, min = 1, max = 100, integer = true, help = "Hits to destroy it" },
  every = { default = 2.6, min = 0.1, max = 30, help = "Seconds between mines" },
  mine_speed = { default = 32, min = 0, max = 1000, help = "How fast a mine creeps" },
  squad = { default = 1, min = 0, max = 100, help = "How many come at once" },
  points = { default = 600, min = 0, max = 100000, integer = true, help = "Points for one" },
})

local LINES = { { 10, 12, 10, -12 }, { -1, 14, -1, -14 }, { -12, 14, -12, -14 } }

game.define("entity", "mine", {
  help = "Creeps toward the nearest ship",
  tags = { "enemy" },
  polygon = outline.star(6, 13, 7),
  color = "#ff5c5c", fill = "#260808", layer = 1, spin = 1.2, life = 16, mass = 0.5,
  data = {
    points = 50,
    drop_chance = 0,
    behaviours = { "chase" },
    chase = { speed = "minelayer.mine_speed", turn_rate = 2 },
  },
  draw = function(mine)
    hull.draw(mine)
    game.draw.circle(0, 0, 2.5 + math.sin(5 * game.time + mine.id), { fill = mine.color })
  end,
})

game.define("entity", "minelayer", {
  help = "Roams and leaves mines",
  tags = { "enemy" },
  polygon = outline.mirror { 26, 5, 10, 12, 6, 18, -22, 18, -26, 8, -18, 0 },
  color = "#5cc8ff", fill = "#071a26", line_width = 2, layer = 2, mass = 4,
  data = {
    hp = "minelayer.hp",
    points = "minelayer.points",
    squad = "minelayer.squad",
    drop_chance = 0.7,
    behaviours = { "wander", "align", "lay" },
    lay = { egg = "asteroids:mine", every = "minelayer.every" },
  },
  draw = function(layer) hull.draw(layer, LINES) end,
})
