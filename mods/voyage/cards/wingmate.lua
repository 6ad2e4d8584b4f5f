local escorts = require "voyage:escorts"

game.define("card", "wingmate", {
  label = "Wingmate", family = "escort",
  text = "A drone circles you and fires your shots, with all their cards.",
  icon = { { -4, -2, 1, 9, -9, 9, -4, -2 }, { 6, -9, 9, -2, 3, -2, 6, -9 } },
  every = 0.25,
  pulse = function(ship)
    if escorts.count(ship, "voyage:wingmate") > 0 then return end
    escorts.add(ship, "drone", { tags = { "voyage:wingmate" } }, { radius = 42, rate = -2 })
  end,
})
