-- The rocket, its bullets and its shield, and the astronauts who stand for lives.
local parts = require "art.parts"
local person = require "art.person"
local rocket = require "art.rocket"
local draw = game.draw

local tune = game.tunables("astronaut", {
  size = { default = 1, min = 0.4, max = 4, help = "How large the rocket is" },
  nerves = { default = 45, min = 0, max = 500, help = "The astronaut gasps when a rock's edge comes this near" },
})

local PAINTS = { "#e8484f", "#3f8fe8" }

game.patch("entity", "asteroids:ship", {
  polygon = game.none, radius = 20, color = "#ffc46b", data = { second_color = "#8fdcff" },
})
game.set("bullet.muzzle", 40)
game.set("shield.radius", 50)

-- Keeps each rocket at the size of the slider.
game.on("tick", "size_ships", function()
  for ship in game.each("ship") do ship.scale = tune.size end
end)

game.replace("asteroids:draw_ship", function(args)
  local ship = args.ship
  local rock, distance = game.nearest("rock", ship)
  local close = rock and distance - rock.radius * rock.scale - ship.radius * ship.scale < tune.nerves
  local mood = { gaze = ship.angle, alarmed = close and not ship.data.shielded }
  rocket.draw(PAINTS[ship.data.player] or PAINTS[1], ship.angle, mood)
end)

game.patch("entity", "asteroids:bullet", {
  radius = 4, color = "#ff3030",
  draw = function(bullet) draw.circle(0, 0, bullet.radius, { fill = bullet.color }) end,
})

local GLINT = { { "#ffffff48", parts.oval(0, 0, 0.92, 0.92, 3.5, 4.4) } }

-- A soap bubble, which blushes when its energy is low.
game.replace("asteroids:draw_shield", function(args)
  local ship = args.ship
  local color = ship.data.shield_low and "#ff6060" or "#8fdcff"
  local radius = game.get("shield.radius") * ship.scale * (1 + 0.02 * math.sin(7 * game.time))
  draw.circle(0, 0, radius, { fill = color .. "2c", color = color .. "a0", width = 2 })
  draw.with({ scale = radius }, parts.draw, GLINT)
end)

-- Lives stand in a row, and wave when the rocket is lost.
game.replace("asteroids:draw_life", function(args)
  draw.with({ x = args.x, y = args.y - 5, scale = 0.74 }, person.draw_whole, { waving = game.count("ship") == 0 })
end)
