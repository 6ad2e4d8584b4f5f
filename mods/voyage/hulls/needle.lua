local outline = require "lib:outline"

game.define("card", "needle", {
  label = "Needle", family = "hull", unlock = 24,
  text = "Fast, and glides far. Fires slow, heavy lances that pass through two things.",
  shape = outline.mirror { 23, 0, -1, 4, -14, 10, -10, 3, -14, 0 },
  stats = { rate = 0.6, speed = 1.5, range = 1.3, damage = 1.8, size = 1.3, thrust = 1.25, drag = 0.6, turn = 1.1 },
  fired = function(_, shot) shot.data.passes = (shot.data.passes or 0) + 2 end,
})
