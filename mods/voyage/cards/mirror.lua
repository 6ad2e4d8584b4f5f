local arms = require "voyage:arms"
local steer = require "lib:steer"

game.define("card", "mirror", {
  label = "Mirror", family = "shield",
  text = "Your shield reflects: whatever it stops sends three of your shots at the enemy.",
  icon = { { -8, -9, -8, 9 }, { 8, -7, -6, 0, 8, 7 }, { 3, 8, 8, 7, 6, 2 } },
  deflected = function(ship, other)
    local angle = steer.bearing(ship, arms.target(ship, 600) or other)
    for fan = -1, 1 do arms.shot(ship, angle + fan * 0.1, ship, 2) end
  end,
})
