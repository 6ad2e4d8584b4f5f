-- The 1979 rules, made from the default game by setting, patching, wrapping and removing.
game.field { width = 1024, height = 768 }
game.about {
  title = "ARCADE",
  tagline = "The 1979 rules. Four shots, no shield.",
  color = "#ffffff",
  players = 1,
  help = {
    "Each press fires one shot, and only four can fly at once.",
    "Rocks score 20, 50 and 100. Saucers score 200 and 1,000.",
    "Every 10,000 points earn a ship.",
    "One hyperspace jump in four is your last.",
  },
}

require "ship"
require "rocks"
require "saucers"
require "look"
require "sound"
