game.define("card", "flywheel", {
  label = "Flywheel", family = "gun",
  text = "Your gun fires a fifth faster for each step of your multiplier.",
  icon = { { 0, 0, 8 }, { 0, 0, 2 }, { 0, -2, 5, -6 }, { 2, 1, 3, 7 }, { -2, 1, -8, -1 } },
  haste = function(ship)
    return 0.8 + 0.2 * game.call("asteroids:multiplier", { player = ship.data.player })
  end,
})
