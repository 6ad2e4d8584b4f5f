local steer = require "lib:steer"

game.define("card", "repulsor", {
  label = "Repulsor", family = "shield",
  text = "Rocks and shots swerve away from you, and far harder while your shield is up.",
  icon = { { 0, 0, 3 }, { 6, -5, 10, 0, 6, 5 }, { -6, -5, -10, 0, -6, 5 } },
  tick = function(ship, dt)
    local push = (ship.data.shielded and 900 or 260) * dt
    for _, tag in ipairs { "rock", "enemy_shot" } do
      for _, thing in ipairs(game.near(tag, ship, 120)) do
        steer.away(thing, ship, push)
        steer.limit(thing, 260)
      end
    end
  end,
})
