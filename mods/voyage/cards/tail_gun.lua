local arms = require "voyage:arms"

game.define("card", "tail_gun", {
  label = "Tail gun", family = "gun",
  text = "You also fire two shots behind you.",
  icon = { { 0, -9, 5, 0, -5, 0, 0, -9 }, { -2, 3, -4, 10 }, { 2, 3, 4, 10 } },
  volley = function(ship)
    arms.shot(ship, ship.angle + math.pi - 0.12)
    arms.shot(ship, ship.angle + math.pi + 0.12)
  end,
})
