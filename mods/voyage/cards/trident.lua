local arms = require "voyage:arms"

game.define("card", "trident", {
  label = "Trident", family = "gun",
  text = "Two more shots fan out from each, at half strength.",
  icon = { { 0, 9, 0, -9 }, { 0, 9, -8, -6 }, { 0, 9, 8, -6 } },
  volley = function(ship)
    arms.shot(ship, ship.angle - 0.2, nil, 0.5)
    arms.shot(ship, ship.angle + 0.2, nil, 0.5)
  end,
})
