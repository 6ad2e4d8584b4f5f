-- The flame follows the rocket's speed, not the key.
local parts = require "art.parts"
local rocket = require "art.rocket"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("astronaut", {
  flame_from = { default = 50, min = 0, max = 1000, help = "The speed above which there is exhaust" },
  flame_growth = { default = 0.22, min = 0, max = 2, help = "How much longer the flame is for each unit of speed" },
})

-- One unit long, behind the origin.
local TONGUE = parts.smooth { 0.08, 6, -0.3, 11, -1.1, 0, -1.1, 0, -0.3, -11, 0.08, -6 }
local TONES = { { "#f0502c", 1 }, { "#ffa62e", 0.72 }, { "#fff0a8", 0.42 } }

game.remove("rule", "asteroids:draw_flames")
game.remove("rule", "asteroids:emit_exhaust")

game.define("particles", "puffs", {
  life = { 0.4, 0.9 }, speed = { 10, 40 }, radius = 4, size = { 11, 2 }, blend = "alpha",
  colors = { "#ffc070d0", "#b9a8e0a0", "#7868b000" },
})

-- How long the flame of `ship` is, in field units; 0 when it has none.
game.rule("flame_length", function(args)
  return math.max(0, steer.speed(args.ship) - tune.flame_from) * tune.flame_growth * args.ship.scale
end)

---@param ship Entity
---@return number
local function flame_length(ship)
  return ship.visible and game.call("flame_length", { ship = ship }) or 0
end

-- Leaves puffs at the tip of each flame.
game.on("late", "puff", function(dt)
  for ship in game.each("ship") do
    local length = flame_length(ship)
    if length > 0 then
      local x, y = vector.polar(ship.angle, -rocket.NOZZLE * ship.scale - 0.7 * length)
      game.burst("puffs", { x = ship.x + x, y = ship.y + y, count = length / ship.scale * dt, scale = ship.scale })
    end
  end
end)

-- Draws three flickering tongues, one inside another.
game.on("draw", "draw_flames", function()
  for ship in game.each("ship") do
    local length = flame_length(ship) / ship.scale
    for index, tone in ipairs(length > 0 and TONES or {}) do
      local flicker, girth = 1 + 0.1 * math.sin(40 * game.time + 2 * index), math.min(1, 0.5 + length / 60)
      game.draw.polygon(parts.stretch(TONGUE, length * tone[2] * flicker, girth * tone[2], -rocket.NOZZLE), {
        x = ship.x, y = ship.y, angle = ship.angle, scale = ship.scale, fill = tone[1], layer = 4,
      })
    end
  end
end)
