-- The swarm, and one turning body of 1,024 vertices that covers two fifths of the field.
local outline = require "lib:outline"

require("crowd").swarm()

game.on("start", "add_giant", function()
  local radii = { min_radius = 0.3, max_radius = 0.45, granularity = 1024, min_vary = 50, max_vary = 50 }
  game.spawn("body", { polygon = outline.rock(radii, 1, game.width), spin = 1 })
end)
