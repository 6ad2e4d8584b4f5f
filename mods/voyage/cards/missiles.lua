local arms = require "voyage:arms"
local steer = require "lib:steer"

game.define("card", "missiles", {
  label = "Missiles", family = "escort",
  text = "Every two seconds, a pair of heavy homing missiles.",
  icon = { { 0, -10, 3, -5, 3, 4, 6, 8, -6, 8, -3, 4, -3, -5, 0, -10 }, { 0, 8, 0, 10 } },
  every = 2,
  pulse = function(ship)
    if not arms.target(ship, 450) then return end
    for side = -1, 1, 2 do
      local missile = arms.shot(ship, ship.angle + side * 1.2, ship, 2.5)
      if missile then
        arms.guide(missile, 8)
        steer.limit(missile, 380)
        missile.life, missile.scale, missile.color = 2, missile.scale * 1.6, "#7dffb0"
      end
    end
  end,
})
