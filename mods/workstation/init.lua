-- The textured game: images that collide by their pixels, sampled sounds, and a ship that is placed with the mouse.
local strip = require "lib:strip"

game.field { long_side = 1280, background = "#020208" }
game.about {
  title = "WORKSTATION",
  tagline = "Texture mapped. Digitally sampled. Mind your own bullets.",
  color = "#9db8ff",
  players = 1,
  pointer = true,
  help = {
    "Before each life, click where your ship should start.",
    "Your bullets wrap round the field, and can destroy you.",
    "A crash destroys both ship and rock.",
    "In F1, switch textures and sound, or see the texture demo.",
  },
}

-- It is just you and the rocks.
strip.definitions("asteroids", "wave", "powerup")
game.remove("rule", "asteroids:send_saucers")

require "rocks"
require "demo"
require "ship"
require "placing"
require "own_bullets"
require "fireball"
require "status"
require "sound"
