local arms = require "voyage:arms"

game.define("card", "railgun", {
  label = "Railgun", family = "gun",
  text = "Every fifth shot is also a beam, which cuts through everything in line.",
  icon = { { 0, 10, 0, -10 }, { -4, 10, -4, 2 }, { 4, 10, 4, 2 }, { -4, -3, 4, -3 }, { -3, -7, 3, -7 } },
  volley = function(ship, count)
    if count % 5 == 0 then arms.beam(ship, 620, 3, "#ffb45c") end
  end,
})
