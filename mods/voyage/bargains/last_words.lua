local arms = require "voyage:arms"
local steer = require "lib:steer"

game.define("card", "last_words", {
  label = "Last words", family = "bargain",
  text = "Dying enemies fire at you. Everything that you destroy fires for you.",
  icon = { { -9, -7, 9, -7, 9, 4, 0, 4, -5, 9, -5, 4, -9, 4, -9, -7 }, { 0, -5, 0, -1 }, { 0, 1.5, 0.5 } },
  kill = function(ship, target)
    arms.shot(ship, steer.bearing(ship, target) + game.random(-1, 1), target)
    if not target:has("enemy") then return end
    game.call("lib:volley", { from = target, shot = "asteroids:enemy_shot", speed = 130,
      angle = steer.bearing(target, ship) })
  end,
})
