local arms = require "voyage:arms"

game.define("card", "battering_ram", {
  label = "Battering ram", family = "shield",
  text = "Your shield smashes what it touches, and each blow wins back some energy.",
  icon = { { -9, 0, -5, -6, 0, -8, 5, -6, 9, 0 }, { 0, -2, 5, 9, -5, 9, 0, -2 } },
  deflected = function(ship, other)
    if other:has("enemy_shot") then return end
    arms.hurt(ship, other, 8)
    ship.data.shield_energy = math.min(1, (ship.data.shield_energy or 1) + 0.1)
  end,
})
