local escorts = require "voyage:escorts"
local steer = require "lib:steer"

game.define("card", "turncoats", {
  label = "Turncoats", family = "escort", unlock = 18,
  text = "One enemy in three that you destroy fights for you, for twelve seconds.",
  icon = { { -6, 10, -6, -10 }, { -6, -9, 8, -5, -6, 0 } },
  kill = function(ship, target)
    if not target:has("enemy") or target:has("boss") or math.random(3) > 1 then return end
    if escorts.count(ship, "voyage:turncoat") >= 4 then return end
    escorts.add(ship, "drone", { tags = { "voyage:turncoat" }, polygon = target.polygon, scale = 0.7, life = 12 },
      { radius = 95, rate = 1.2, phase = steer.bearing(ship, target) })
  end,
})
