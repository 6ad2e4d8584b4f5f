local escorts = require "voyage:escorts"

game.define("card", "blades", {
  label = "Blades", family = "escort",
  text = "Two blades whirl around you, cutting rocks and stopping shots.",
  icon = { { 0, 0, 2 }, { 0, -5, 5, -10, 9, -3, 5, -6, 0, -5 }, { 0, 5, -5, 10, -9, 3, -5, 6, 0, 5 } },
  every = 0.25,
  pulse = function(ship)
    if escorts.count(ship, "voyage:blade") > 0 then return end
    for blade = 1, 2 do
      escorts.add(ship, "guard", { tags = { "voyage:blade" } }, { radius = 56, rate = 4.5, phase = blade * math.pi })
    end
  end,
})
