local arms = require "voyage:arms"

game.define("card", "fission", {
  label = "Fission", family = "shot",
  text = "Shots split with the rocks: two more fly out sideways.",
  icon = { { 0, 10, 0, 1 }, { 0, 1, -8, -7 }, { 0, 1, 8, -7 }, { -8, -3, -8, -7, -4, -7 },
    { 8, -3, 8, -7, 4, -7 } },
  hit = function(ship, shot, target)
    if shot.data.split or not target:has("rock") then return end
    shot.data.split = true
    for side = -1, 1, 2 do
      local half = arms.shot(ship, shot.angle + side * 1.1, shot, 0.6)
      if half then half.data.split = true end
    end
  end,
})
