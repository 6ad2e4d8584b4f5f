-- Three layers of stars, which slide past as the ships move.
local choose = require "lib:choose"

local tune = game.tunables("stars", {
  parallax = { default = 0.22, min = 0, max = 2, help = "How fast the nearest stars move, against the ship" },
  brightness = { default = 1, min = 0, max = 1, help = "0 turns them off" },
})

local LAYERS = {
  { count = 150, depth = 0.2, size = 1.2, color = "#55628c" },
  { count = 100, depth = 0.5, size = 1.6, color = "#7886b3" },
  { count = 50, depth = 1, size = 2.1, color = "#aab8dd" },
}

-- Places are shares of the view, so that the sky fits any window.
for seed, layer in ipairs(LAYERS) do
  layer.places = {}
  for index = 1, 2 * layer.count do layer.places[index] = choose.seeded(seed, index) end
end

local state = game.state { sky = { x = 0, y = 0, vx = 0, vy = 0 } }

-- Moves the sky against the ships' velocity, and lets it coast when they are gone.
game.on("late", "move_stars", function(dt)
  local sky, vx, vy = state.sky, 0, 0
  for ship in game.each("ship") do
    vx, vy = vx + ship.vx / game.players, vy + ship.vy / game.players
  end
  sky.vx, sky.vy = sky.vx + (-vx * tune.parallax - sky.vx) * 8 * dt, sky.vy + (-vy * tune.parallax - sky.vy) * 8 * dt
  sky.x, sky.y = sky.x + sky.vx * dt, sky.y + sky.vy * dt
end)

-- Draws the stars behind everything.
game.on("draw", "draw_stars", function()
  if tune.brightness == 0 then return end
  local sky, width, height = state.sky, game.view_width, game.view_height
  local between = game.time - math.ceil(game.time / game.dt - 1e-6) * game.dt
  for _, layer in ipairs(LAYERS) do
    local x, y = (sky.x + sky.vx * between) * layer.depth, (sky.y + sky.vy * between) * layer.depth
    -- Unpacking makes the list at its full size in one step.
    local points = { table.unpack(layer.places) }
    for i = 1, #points, 2 do
      points[i], points[i + 1] = (points[i] * width + x) % width, (points[i + 1] * height + y) % height
    end
    game.draw.dots(points,
      { color = layer.color, width = layer.size, alpha = tune.brightness, layer = -10, wrap = false, camera = false })
  end
end)
