-- The steering of `scripted`, by one call. With `bench.plain` nothing steers, which leaves the rest of the tick.
local places = require "lib:places"
local tune = require "tune"

game.define("entity", "mote", { radius = 1 })

game.on("start", "fill", function()
  for _ = 1, tune.count do game.spawn("mote", places.anywhere()) end
end)

game.on("tick", "steer", function()
  if tune.plain then return end
  local goal = { x = game.width * (0.5 + 0.3 * math.cos(game.time)), y = game.height / 2 }
  game.force("bench:mote", { center = goal, pull = 200 / 0.6, grip = 0.6 })
end)
