game.define("card", "siphon", {
  label = "Siphon", family = "shield",
  text = "Everything that you destroy recharges your shield.",
  icon = { { 0, -10, 6, 1, 6, 5, 3, 9, -3, 9, -6, 5, -6, 1, 0, -10 }, { -3, 3, 3, 3 }, { 0, 0, 0, 6 } },
  kill = function(ship) ship.data.shield_energy = math.min(1, (ship.data.shield_energy or 1) + 0.03) end,
})
