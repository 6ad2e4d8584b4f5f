-- Every shot is a fan.
local powerups = require "lib:powerups"

local tune = game.tunables("powerup", {
  spread_pairs = { default = 1, min = 1, max = 20, integer = true, help = "Spread: extra bullets on each side" },
  spread_angle = { default = 0.2, min = 0, max = math.pi, help = "Spread: radians between bullets" },
})

local spread = game.define("powerup", "spread", {
  label = "SPREAD",
  color = "#ff9f5c",
  icon = { 6, -7, -7, 0, 7, -2.5, -7, 0, 7, 2.5, -7, 0, 6, 7 },
  duration = 12,
})

game.wrap("fire", function(inner, args)
  local ship = args.ship
  if not args.extra and powerups.active(ship, spread) then
    for side = -tune.spread_pairs, tune.spread_pairs do
      local angle = (args.angle or ship.angle) + side * tune.spread_angle
      if side ~= 0 then inner { ship = ship, from = args.from, angle = angle, extra = true } end
    end
  end
  return inner(args)
end)
