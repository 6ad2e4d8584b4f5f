-- The engine's flame, and a trail whose rate follows the ship's speed.
local steer = require "lib:steer"
local steering = require "ship.steering"
local vector = require "lib:vector"

local tune = game.tunables("exhaust", {
  rate = { default = 0.6, min = 0, max = 10, help = "Particles a second for each unit of speed" },
  nozzle = { default = 8, min = 0, max = 100, help = "How far behind the ship's centre it starts" },
})

game.define("particles", "exhaust", {
  life = { 0.3, 0.75 }, speed = { 90, 190 }, spread = 0.55, radius = 2, drag = 2, size = { 3, 1 },
  colors = { "#fff4d6", "#ffa63dcc", "#e0402080", "#60106000" },
})

-- Leaves a trail behind each ship: thick under thrust, thin while it coasts.
game.on("late", "emit_exhaust", function(dt)
  for ship in game.each("ship") do
    local throttle = ship.data.throttle or 0
    local count = tune.rate * (steer.speed(ship) * (0.12 + 0.88 * throttle) + 100 * throttle) * dt
    if count > 0.01 and ship.visible then
      local angle = steering.thrust_angle(ship)
      local x, y = vector.polar(angle, -tune.nozzle * ship.scale)
      game.burst("exhaust", {
        x = ship.x + x, y = ship.y + y, vx = ship.vx * 0.3, vy = ship.vy * 0.3,
        angle = angle + math.pi, count = count, scale = ship.scale * (0.5 + 0.5 * throttle),
      })
    end
  end
end)

-- Draws a flickering flame behind each ship under thrust.
game.on("draw", "draw_flames", function()
  for ship in game.each("ship") do
    local throttle = ship.data.throttle or 0
    if throttle > 0 and ship.visible then
      local base = -tune.nozzle
      local tip = base - throttle * (19 + 5 * math.sin(game.time * 47))
      game.draw.polygon({ base - 1, 5, tip, 0, base - 1, -5, base + 1, 0 }, {
        x = ship.x, y = ship.y, angle = steering.thrust_angle(ship), scale = ship.scale,
        color = "#ffa63d", fill = "#ffe9b8b0", blend = "add", layer = 4,
      })
    end
  end
end)
