-- Sentries keep their distance and take aimed shots. The barrel glows before each.
local hull = require "enemies.hull"
local outline = require "lib:outline"

game.tunables("sentry", {
  hp = { default = 3, min = 1, max = 100, integer = true, help = "Hits to destroy it" },
  distance = { default = 290, min = 0, max = 1000, help = "How far from a ship it stays" },
  reload = { default = 2.4, min = 0.05, max = 20, help = "Seconds between shots" },
  squad = { default = 1, min = 0, max = 100, help = "How many come at once" },
  points = { default = 500, min = 0, max = 100000, integer = true, help = "Points for one" },
})

local LINES = { { 6, 0, 0, 7, -7, 0, 0, -7, 6, 0, 20, 0 } }

game.define("entity", "sentry", {
  help = "Circles the nearest ship and shoots at it",
  tags = { "enemy" },
  polygon = outline.mirror { 23, 3, 11, 4, 14, 15, 0, 18, -13, 12, -17, 0 },
  color = "#c58bff", fill = "#170b26", line_width = 2, layer = 2, mass = 3,
  data = {
    hp = "sentry.hp",
    points = "sentry.points",
    squad = "sentry.squad",
    drop_chance = 0.5,
    behaviours = { "circle", "face", "shoot" },
    circle = { distance = "sentry.distance", speed = 70 },
    shoot = { shot = "asteroids:enemy_shot", every = "sentry.reload", miss = 0.08 },
  },
  draw = function(sentry)
    hull.draw(sentry, LINES)
    hull.tell(sentry.data.shoot.wait, 25, 0, 6)
  end,
})
