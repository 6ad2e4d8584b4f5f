game.define("card", "giant_killer", {
  label = "Giant killer", family = "shot", unlock = 36,
  text = "Bosses take nearly double damage from you, and other enemies a third more.",
  icon = { { -8, 6, -9, -6, -4, -1, 0, -8, 4, -1, 9, -6, 8, 6, -8, 6 }, { -10, 10, 10, -10 } },
  power = function(_, target) return target:has("boss") and 1.8 or target:has("enemy") and 1.34 or 1 end,
})
