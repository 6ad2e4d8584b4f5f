-- A wave. One that has not been played yet comes first, so this is wave 2; after that it turns up by chance.
local tune = game.tunables("meteors", {
  speed = { default = 170, min = 0, max = 1000, help = "How fast the quickest meteors fly" },
})

-- Tagged `rock`, it can be shot and rammed like any other.
game.define("entity", "meteor", {
  tags = { "rock" }, radius = 13, color = "#ffd9a0", fill = "#b8431a", line_width = 2.5, data = { points = 150 },
})
game.define("particles", "tail", {
  count = 1, life = { 0.5, 0.9 }, speed = { 0, 14 }, radius = 4, shape = "puff", size = { 30, 6 },
  colors = { "#ffd08070", "#ff602050", "#80104000" },
})

game.define("wave", "shower", {
  label = "METEOR SHOWER", from = 2, rocks = 4, rock = "meteor",
  start = function()
    local course = game.random(0.4, math.pi - 0.4)
    for meteor in game.each("meteors:meteor") do
      local speed = tune.speed * game.random(0.5, 1)
      meteor.vx, meteor.vy = speed * math.cos(course), speed * math.sin(course)
      meteor.data.size = "small" -- The smallest rocks do not split.
    end
    for ship in game.each("ship") do game.call("asteroids:grant_grace", { ship = ship, seconds = 3 }) end
  end,
})

-- Leaves a burning tail behind each meteor.
game.on("late", "burn", function()
  for meteor in game.each("meteors:meteor") do game.burst("tail", { x = meteor.x, y = meteor.y }) end
end)
