local arms = require "voyage:arms"

game.define("card", "thunderclap", {
  label = "Thunderclap", family = "jump",
  text = "You come out of hyperspace with a great blast.",
  icon = { { 0, -10, 0, 2 }, { -4, -2, 0, 2, 4, -2 }, { -10, 9, -6, 4, -3, 8, 0, 5, 3, 8, 6, 4, 10, 9 } },
  reentered = function(ship) arms.blast(ship, ship, 260, 5, "#c58bff") end,
})
