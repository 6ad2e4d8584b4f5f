-- The swarm, gathered into four clumps sixteen times as dense.
require("crowd").swarm()

game.on("start", "gather", function()
  for body in game.each() do
    body.x = body.x / 8 + body.id % 2 * game.width / 2
    body.y = body.y / 8 + body.id // 2 % 2 * game.height / 2
  end
end)
