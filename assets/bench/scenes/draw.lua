-- Outlines, and ten particles for each, all over the window.
local tune = require "tune"

require("crowd").fill(1280, 720)

game.define("particles", "dots", { life = 3600, speed = 0, size = 2, colors = { "#ff9933" } })

game.on("start", "add_dots", function()
  for _ = 1, 10 * tune.count do
    game.burst("dots", { x = game.random(0, game.width), y = game.random(0, game.height), count = 1 })
  end
end)
