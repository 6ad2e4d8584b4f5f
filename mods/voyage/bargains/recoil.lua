local arms = require "voyage:arms"
local steer = require "lib:steer"

game.define("card", "recoil", {
  label = "Recoil", family = "bargain",
  text = "Every shot kicks you backward. Every shot is doubled.",
  icon = { { -3, -10, -3, -1 }, { 3, -10, 3, -1 }, { -6, 4, 0, 10, 6, 4 } },
  volley = function(ship)
    arms.shot(ship, ship.angle + game.random(-0.06, 0.06))
    steer.push(ship, ship.angle, -16)
  end,
})
