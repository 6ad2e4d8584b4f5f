-- The default game inside a hurricane. Hail is tagged `rock`, so its bullets, scoring and power-ups work unchanged.
local strip = require "lib:strip"

game.field { short_side = 900, edges = "bounce", background = "#04050e" }
game.about {
  title = "STORM",
  tagline = "Stay in the eye.",
  color = "#b9a6ff",
  title_music = "asteroids:title",
  help = {
    "The eye is calm, but it wanders. Fly with it.",
    "Hail wears the shield down. With none left, it kills.",
    "Orange hail cuts through the eye. Boulders kill at once.",
    "Shooting hail charges the lightning.",
  },
}

-- An enemy's shot could not be seen in this weather.
strip.definitions("asteroids", "wave")
game.remove("rule", "asteroids:send_saucers")

-- It keeps the music and the show, but the weather would hide the grid, and it shades the HUD for itself.
game.replace("asteroids:spectacle", function() return true end)
game.remove("rule", "asteroids:draw_grid")
game.remove("rule", "asteroids:warp_at_blast")
game.remove("rule", "asteroids:shade_hud")

game.set("wave.base", 1)
game.set("wave.step", 0.5)
game.set("wave.clearance", 320)
game.set("lives.every", 150000)
game.set("powerup.chance", 0.0005)
game.set("powerup.drought", 1000)

require "eye"
require "hail"
require "wind"
require "supply"
require "gun"
require "lightning"
require "hud"
require "autopilot"
