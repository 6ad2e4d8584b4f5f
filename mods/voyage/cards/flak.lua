local arms = require "voyage:arms"

game.define("card", "flak", {
  label = "Flak", family = "shot",
  text = "Shots that miss burst at the end of their flight.",
  icon = { { 0, 10, 0, 3 }, { 0, -3, 2 }, { 4, -3, 9, -3 }, { -4, -3, -9, -3 }, { 3, -6, 6, -9 },
    { -3, -6, -6, -9 } },
  missed = function(ship, shot) arms.blast(ship, shot, 65, 1, "#ffd9a0") end,
})
