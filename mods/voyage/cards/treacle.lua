local arms = require "voyage:arms"

game.define("card", "treacle", {
  label = "Treacle", family = "ship",
  text = "Everything that comes near you slows to a crawl, shots too.",
  icon = { { -6, -9, 6, -9, -6, 9, 6, 9, -6, -9 }, { -2, 6, 2, 6 } },
  every = 0.1,
  pulse = function(ship)
    for _, foe in ipairs(arms.foes(ship, 105)) do arms.chill(foe, 0.25) end
    for _, shot in ipairs(game.near("enemy_shot", ship, 105)) do arms.chill(shot, 0.25) end
  end,
  draw = function(ship) game.draw.circle(0, 0, 105 / ship.scale, { color = "#ffe98a20", width = 1 }) end,
})
