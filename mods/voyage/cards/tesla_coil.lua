local arms = require "voyage:arms"

game.define("card", "tesla_coil", {
  label = "Tesla coil", family = "ship",
  text = "Lightning strikes whatever comes close.",
  icon = { { 0, -6, 3 }, { 0, -3, 0, 10 }, { -4, 2, 4, 1 }, { -5, 6, 5, 5 },
    { 4, -7, 7, -9, 7, -5, 10, -7 }, { -4, -7, -7, -9, -7, -5, -10, -7 } },
  every = 0.8,
  pulse = function(ship)
    local target = arms.target(ship, 160)
    if target then arms.zap(ship, ship, target, 2) end
  end,
  draw = function() game.draw.circle(-3, 0, 3 + math.sin(game.time * 20), "#9db8ff") end,
})
