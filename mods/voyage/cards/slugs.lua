local steer = require "lib:steer"

game.define("card", "slugs", {
  label = "Slugs", family = "gun",
  text = "Huge shots do double damage, and shove what they hit. You fire a quarter slower.",
  icon = { { -5, 8, -5, -3, 0, -9, 5, -3, 5, 8, -5, 8 }, { -5, 4, 5, 4 } },
  stats = { damage = 2, size = 2, rate = 0.75 },
  hit = function(_, shot, target) steer.push(target, shot.angle, 120 / math.max(1, target.mass)) end,
})
