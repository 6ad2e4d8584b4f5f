-- Paddle defence. Each file is one thing, with its numbers first: change one and save while you play.
local court = require "court"

game.field { width = court.WIDTH, height = court.HEIGHT, edges = "open", background = "#02100f" }
game.about {
  title = "BOOST",
  tagline = "Hold the wall. Ride the frenzy.",
  color = "#3dffc5",
  players = 2,
  pointer = true,
  help = {
    "Alone you move both paddles. The mouse moves them too.",
    "A paddle's ends send a ball off steeper and faster.",
    "Knock a returned ball into another to turn that one too.",
    "Saves in a row multiply your score. Boosted saves count double.",
  },
}

require "controls"
require "events"

require "paddles"
require "wall"
require "balls"
require "bounces"
require "tide"
require "scoring"

require "powerups.capsules"
require "powerups.slow"
require "powerups.wide"
require "powerups.barrier"
require "powerups.rebuild"
require "powerups.repel"

require "look.court"
require "look.effects"
require "look.hud"
require "sound"

require "autopilot"
