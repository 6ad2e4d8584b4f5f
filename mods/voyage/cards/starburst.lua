local arms = require "voyage:arms"

game.define("card", "starburst", {
  label = "Starburst", family = "gun", unlock = 12,
  text = "Every tenth shot, twelve more fly out all round.",
  icon = { { 0, -4, 0, -10 }, { 0, 4, 0, 10 }, { 4, 0, 10, 0 }, { -4, 0, -10, 0 }, { 3, 3, 7, 7 },
    { -3, 3, -7, 7 }, { 3, -3, 7, -7 }, { -3, -3, -7, -7 } },
  volley = function(ship, count)
    if count % 10 == 0 then arms.ring(ship, 12) end
  end,
})
