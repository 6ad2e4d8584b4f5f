local arms = require "voyage:arms"

game.define("card", "broadside", {
  label = "Broadside", family = "gun",
  text = "Every third shot, three more leave from each side.",
  icon = { { 0, -7, 3, 6, -3, 6, 0, -7 }, { 5, -2, 10, -4 }, { 5, 3, 10, 4 }, { -5, -2, -10, -4 },
    { -5, 3, -10, 4 } },
  volley = function(ship, count)
    if count % 3 ~= 0 then return end
    for fan = -1, 1 do
      arms.shot(ship, ship.angle + math.pi / 2 + fan * 0.25)
      arms.shot(ship, ship.angle - math.pi / 2 + fan * 0.25)
    end
  end,
})
