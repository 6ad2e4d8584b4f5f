-- The paddles grow.
local powerups = require "lib:powerups"

local tune = game.tunables("powerup", {
  wide = { default = 1.9, min = 1, max = 5, help = "Wide: multiplies a paddle's length" },
})

local wide = game.define("powerup", "wide", {
  color = "#7dff8a",
  icon = { -4, -4, 0, -8, 4, -4, 0, -8, 0, 8, -4, 4, 0, 8, 4, 4 },
  duration = 12,
})

-- Lengthens a paddle that holds it.
game.wrap("paddle_length", function(inner, args)
  return inner(args) * (powerups.active(args.paddle, wide) and tune.wide or 1)
end)
