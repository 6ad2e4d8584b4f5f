local arms = require "voyage:arms"

game.define("card", "powder_keg", {
  label = "Powder keg", family = "ship",
  text = "Every large rock that you break explodes.",
  icon = { { -1, 3, 6.5 }, { 3, -2, 6, -6 }, { 6, -9, 9, -6 }, { 9, -9, 6, -6 } },
  kill = function(ship, target)
    if target:has("rock") and target.data.size == "large" then arms.blast(ship, target, 145, 3, "#ff8452") end
  end,
})
