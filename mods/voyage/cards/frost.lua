local arms = require "voyage:arms"

game.define("card", "frost", {
  label = "Frost", family = "shot",
  text = "A hit slows everything around it for three seconds.",
  icon = { { 0, -10, 0, 10 }, { -9, -5, 9, 5 }, { -9, 5, 9, -5 }, { -3, -9, 0, -6, 3, -9 },
    { -3, 9, 0, 6, 3, 9 } },
  fired = function(_, shot) shot.color = "#9df3ff" end,
  hit = function(_, shot, target)
    arms.chill(target, 3)
    for _, foe in ipairs(arms.foes(shot, 90)) do arms.chill(foe, 3) end
  end,
})
