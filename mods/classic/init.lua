-- The ten-hour Asteroids, made from the default game by setting, patching, replacing and removing.
game.field { width = 800, height = 600, background = "#08090f" }
game.about {
  tagline = "Classic: a ship, some rocks and a shield",
  help = { "One press of the shield protects you for a while. Then it must recharge." },
}

require "ship"
require "rocks"
require "shield"
require "absent"
