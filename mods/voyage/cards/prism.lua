local arms = require "voyage:arms"

game.define("card", "prism", {
  label = "Prism", family = "shield", unlock = 45,
  text = "While your shield is up, it sprays your shots all round.",
  icon = { { 0, -8, 8, 7, -8, 7, 0, -8 }, { -10, -2, -3, 0 }, { 4, -1, 10, -5 }, { 5, 1, 10, 1 } },
  every = 0.1,
  pulse = function(ship)
    if not ship.data.shielded then return end
    for arm = 1, 3 do arms.shot(ship, game.time * 5 + arm * 2 * math.pi / 3) end
  end,
})
