-- Tractor-beam survival. Each file is one thing, with its numbers first: change one and save while you play.
game.field { edges = "bounce", background = "#090414" }
game.about {
  title = "ORBITAL",
  tagline = "Catch a moon. Wind it up. Let it go.",
  color = "#ffc247",
  pointer = true,
  help = {
    "Your sun follows the mouse, the keys or the stick.",
    "Hold the beam to catch moons, bombs and small enemies.",
    "Moving spins them up, and harder hits do more damage.",
    "Let go when brackets mark an enemy: throws score double.",
  },
}

require "controls"
require "events"

require "orbit"
require "body"
require "beam"
require "sun"

require "portals"
require "moons"
require "enemies"
require "waves"
require "scoring"

require "look.grid"
require "look.beam"
require "look.effects"
require "look.hud"
require "look.ghost"
require "sound"

require "autopilot"
