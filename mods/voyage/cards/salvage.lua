local steer = require "lib:steer"

game.define("card", "salvage", {
  label = "Salvage", family = "ship",
  text = "Each wave drops a power-up, and they fly to you from anywhere.",
  icon = { { -7, -9, -7, 3, -3, 8, 3, 8, 7, 3, 7, -9, 3, -9, 3, 2, 0, 4, -3, 2, -3, -9, -7, -9 } },
  wave = function(ship) game.call("asteroids:drop_powerup", { x = ship.x, y = ship.y - 200 }) end,
  tick = function(ship, dt)
    for pickup in game.each("powerup") do
      steer.toward(pickup, ship, 900 * dt)
      steer.limit(pickup, 320)
    end
  end,
})
