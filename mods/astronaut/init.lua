-- The default game in filled, coloured shapes, with no images. The pictures are in art/; the rest puts them to use.
local strip = require "lib:strip"

game.about {
  title = "ASTRONAUT",
  tagline = "A small rocket, a long way from home",
  color = "#ffb84d",
  help = {
    "The rocket only goes where it points, so steer it like a boat.",
    "It glides on, and keeps turning a little, after you let go.",
    "Only the round middle of the rocket can be hit.",
  },
}

-- The game's own waves bring enemies that are outlines, and collide as such.
strip.definitions("asteroids", "wave")

require "ship"
require "flight"
require "exhaust"
require "rocks"
require "visitors"
require "explosions"
require "sky"
require "sound"
