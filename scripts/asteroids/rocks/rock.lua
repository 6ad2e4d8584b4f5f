-- Rocks, and how they drift.
local color = require "lib:color"
local shape = require "rocks.shape"
local vector = require "lib:vector"

local tune = game.tunables("rock", {
  min_speed = { default = 28, min = 0, max = 1000, help = "The slowest that a new large rock drifts" },
  max_speed = { default = 58, min = 0, max = 1000, help = "The fastest that it drifts" },
  spin = { default = 0.7, min = 0, max = 20, help = "The most that a rock turns, in radians a second" },
})

game.define("entity", "rock", {
  help = "A rock; `data.size` is large, medium or small. Given no shape, it gets one from the generator",
  tags = { "rock" },
  color = "#c3cfe6",
  fill = "#0d111c",
  line_width = 1.8,
  mass = 6,
  data = { size = "large" },
})

---@class asteroids.RockOptions
---@field x number
---@field y number
---@field vx? number
---@field vy? number
---@field type? string A full type name. Default `asteroids:rock`.
---@field size? asteroids.Size Default large.
---@field tint? Color In place of its type's colour. Its pieces inherit this and `mineral`.
---@field mineral? string The full name of a `mineral`.

---@class asteroids.rocks
local rocks = {}

---Makes a spinning rock.
---@param options asteroids.RockOptions
---@return Entity
function rocks.spawn(options)
  local size, mineral = options.size or "large", options.mineral and game.definition("mineral", options.mineral)
  local tint, scale = mineral and mineral.color or options.tint, shape.scale(size)
  local rock = game.spawn(options.type or "rock", {
    x = options.x,
    y = options.y,
    vx = options.vx,
    vy = options.vy,
    spin = game.random(-tune.spin, tune.spin),
    color = tint,
    fill = tint and color.mix("#04050a", tint, 0.09),
    tags = mineral and { "asteroids:mineral" },
    data = { size = size, tint = options.tint, mineral = mineral and mineral.id, hp = mineral and mineral.hp },
  })
  if not rock.alive then return rock end
  rock.mass = rock.mass * scale
  -- A type with a shape of its own shrinks as a whole.
  if not rock.data.shape_seed then rock.scale = rock.scale * scale end
  return rock
end

-- Sets a new large `rock` drifting. `pace` multiplies its speed.
game.rule("launch_rock", function(args)
  local speed = vector.lerp(tune.min_speed, tune.max_speed, math.random()) * (args.pace or 1)
  args.rock.vx, args.rock.vy = vector.polar(game.random(0, vector.TURN), speed)
end)

return rocks
