local arms = require "voyage:arms"
local outline = require "lib:outline"

game.define("card", "anvil", {
  label = "Anvil", family = "hull", unlock = 6,
  text = "Heavy, and stops short. Fires a slow, close spray of five.",
  shape = outline.mirror { 13, 0, 16, 7, 6, 13, -11, 13, -13, 6, -8, 0 },
  stats = { rate = 0.58, range = 0.85, thrust = 1.2, drag = 2.2, turn = 0.88 },
  volley = function(ship)
    for _, turn in ipairs { -0.24, -0.11, 0.11, 0.24 } do arms.shot(ship, ship.angle + turn) end
  end,
})
