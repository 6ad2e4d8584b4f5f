local steer = require "lib:steer"

game.define("card", "anchor", {
  label = "Anchor", family = "gun",
  text = "While you are nearly still, your gun fires almost twice as fast.",
  icon = { { 0, -7, 2.5 }, { 0, -4, 0, 9 }, { -4, -1, 4, -1 }, { -8, 3, -5, 7, 0, 9, 5, 7, 8, 3 } },
  haste = function(ship) return steer.speed(ship) < 60 and 1.8 or 1 end,
})
