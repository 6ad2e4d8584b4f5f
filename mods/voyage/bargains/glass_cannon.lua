game.define("card", "glass_cannon", {
  label = "Glass cannon", family = "bargain",
  text = "Your shield never holds more than a third. You do double damage.",
  icon = { { 0, -10, 8, -2, 0, 10, -8, -2, 0, -10 }, { 2, -7, -2, -2, 2, 1, -1, 6 } },
  stats = { damage = 2 },
  tick = function(ship) ship.data.shield_energy = math.min(1 / 3, ship.data.shield_energy or 1) end,
})
