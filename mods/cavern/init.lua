-- A lander in caves several screens wide. Each file is one thing, with its numbers first.
local grid = require "grid"
local levels = require "levels"

-- The field has room for the largest map, and the view is the part that shows.
game.field {
  width = grid.MOST_COLUMNS * grid.CELL, height = grid.MOST_ROWS * grid.CELL,
  view = { short_side = 660 }, edges = "open", background = "#02030a",
}
game.about {
  title = "CAVERN",
  tagline = "Getting down is the easy part.",
  color = "#5ff2c4",
  help = {
    "Fly close to the pod to hook it, and tow it up to the sky.",
    "Land slowly and upright on a pad to refuel and repair.",
    "If you lose a lander, the next starts from your last pad.",
    "A turret shows its aim before it fires: keep moving.",
  },
}

for _, name in ipairs { "doorstep", "sentries", "bellows", "locks", "sump", "furnace" } do
  levels.add(game.read("levels/" .. name .. ".json"))
end

require "controls"
require "events"

require "cave"
require "lander"
require "pod"
require "pads"
require "turrets"
require "hazards"
require "expedition"
require "progress"

require "look.cameras"
require "look.scenery"
require "look.effects"
require "look.hud"
require "sound"

require "autopilot"
