-- Hostile balls crawl, and new ones come as slowly. The paddles and returned balls keep their speed.
local powerups = require "lib:powerups"

local tune = game.tunables("powerup", {
  slow = { default = 0.4, min = 0.05, max = 1, help = "Slow-down: how fast hostile balls run" },
})

local slow = game.define("powerup", "slow", {
  label = "SLOW-DOWN",
  color = "#8fc4ff",
  icon = { 0, -8, 0, 0, 6, 4 },
  duration = 8,
  weight = 1.5,
})

-- Sets the pace of each ball's own time.
game.on("tick", "slow_balls", function()
  local scale = powerups.anyone(slow) and tune.slow or 1
  for ball in game.each("ball") do ball.time_scale = ball:has("hostile") and scale or 1 end
end)

-- Without this, the crawling balls would bunch up.
game.wrap("serving_rate", function(inner, args)
  return inner(args) * (powerups.anyone(slow) and tune.slow or 1)
end)
