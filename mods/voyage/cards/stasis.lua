local powerups = require "lib:powerups"

game.define("card", "stasis", {
  label = "Stasis", family = "jump", unlock = 30,
  text = "Each jump slows the whole world for three seconds.",
  icon = { { 0, 0, 9 }, { -2.5, -4, -2.5, 4 }, { 2.5, -4, 2.5, 4 } },
  reentered = function(ship) powerups.give(ship, "asteroids:slow_time", 3) end,
})
