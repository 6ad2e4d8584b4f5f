local arms = require "voyage:arms"

game.define("card", "afterburner", {
  label = "Afterburner", family = "ship",
  text = "A stronger engine, whose exhaust is a stream of your shots.",
  icon = { { -5, -9, 5, -9, 3, -3, -3, -3, -5, -9 }, { -3, 0, -5, 6, -1, 4, 0, 10, 1, 4, 5, 6, 3, 0 } },
  stats = { thrust = 1.25 },
  every = 0.08,
  pulse = function(ship)
    if (ship.data.throttle or 0) == 0 then return end
    local flame = arms.shot(ship, ship.angle + math.pi + game.random(-0.3, 0.3))
    if flame then flame.life, flame.color = flame.life / 2, "#ffa63d" end
  end,
})
