-- A power-up: it throws a black hole ahead of the ship, and shields the ship while the rocks rush past.
local steer = require "lib:steer"

local tune = game.tunables("black_hole", {
  time = { default = 5, min = 1, max = 30, help = "Seconds that it lasts" },
  reach = { default = 340, min = 0, max = 2000, help = "How far it pulls" },
})

game.define("entity", "hole", { radius = 26, drag = 1.5, color = "#d9a8ff", fill = "#000000", line_width = 4 })
game.define("particles", "halo", { count = 6, radius = 40, shape = "streak", colors = { "#c080ff", "#ff806000" } })
game.define("sound", "hum", { wave = "saw", frequency = 55, duration = 1, decay = 0, lowpass = 300 })

game.define("powerup", "black_hole", {
  color = "#d9a8ff", icon = { 0, 0, 3, -2, 4, 3, -2, 5, -6, 0, -2, -7, 7, -6 }, duration = 0,
  start = function(ship)
    local hole = game.spawn("hole", { x = ship.x, y = ship.y, life = tune.time, data = { player = ship.data.player } })
    steer.push(hole, ship.angle, 300)
    game.call("asteroids:grant_grace", { ship = ship, seconds = tune.time + 2 })
  end,
})

-- Pulls the rocks in reach. The limit on their speed makes them spiral in instead of orbiting.
game.on("tick", "pull", function()
  for hole in game.each("black_hole:hole") do
    game.force("rock", { center = hole, range = tune.reach, pull = 900, max_speed = 200 })
    game.burst("halo", hole)
    game.loop("hum", hole)
  end
end)

-- The hole's `data.player` gets the points.
game.contact("black_hole:hole", "rock", "swallow", function(hole, rock)
  game.call("asteroids:damage", { target = rock, by = hole })
end)
