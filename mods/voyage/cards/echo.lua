local escorts = require "voyage:escorts"

game.define("card", "echo", {
  label = "Echo", family = "jump",
  text = "Hyperspace leaves a ghost of your ship, which fights on for eight seconds.",
  icon = { { -3, -8, 3, 7, -9, 7, -3, -8 }, { 3, -8, 5, -3 }, { 6, 0, 9, 7, 6, 7 } },
  jumped = function(ship)
    escorts.add(ship, "drone", { polygon = ship.polygon, color = "#c58bff", alpha = 0.6, life = 8,
      data = { reload = 0.25 } })
  end,
})
