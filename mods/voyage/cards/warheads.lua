local arms = require "voyage:arms"

game.define("card", "warheads", {
  label = "Warheads", family = "shot",
  text = "One hit in four explodes.",
  icon = { { 0, 0, 3 },
    { 0, -10, 3, -5, 9, -5, 6, 0, 9, 5, 3, 5, 0, 10, -3, 5, -9, 5, -6, 0, -9, -5, -3, -5, 0, -10 } },
  hit = function(ship, shot)
    if math.random(4) == 1 then arms.blast(ship, shot, 90, 1.5, "#ff9f5c") end
  end,
})
