-- The swarm, with data on every body as a game would keep it.
require("crowd").swarm()

game.on("start", "add_data", function()
  for body in game.each() do body.data = { size = "large", hp = 3, seed = math.random(1 << 30) } end
end)
