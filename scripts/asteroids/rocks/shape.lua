-- What rocks look like. The circle is cut into `granularity` segments, with one vertex somewhere in each.
local outline = require "lib:outline"

local tune = game.tunables("rock", {
  granularity = { default = 20, min = 3, max = 512, integer = true, help = "How many vertices a rock has" },
  min_radius = { default = 30, min = 1, max = 400, help = "The nearest that a large rock's vertex is to its centre" },
  max_radius = { default = 50, min = 1, max = 400, help = "The farthest that it is" },
  min_vary = { default = 25, min = 0, max = 100, help = "The earliest that a vertex lies in its segment, in percent" },
  max_vary = { default = 75, min = 0, max = 100, help = "The latest that it lies; 50 and 50 space them evenly" },
  medium_scale = { default = 0.56, min = 0.05, max = 2, help = "A medium rock's size against a large one's" },
  small_scale = { default = 0.3, min = 0.05, max = 2, help = "A small rock's size against a large one's" },
})

---@alias asteroids.Size "large"|"medium"|"small"

---@class asteroids.shape
local shape = {}

---@param size asteroids.Size
---@return number
function shape.scale(size)
  return size == "small" and tune.small_scale or size == "medium" and tune.medium_scale or 1
end

---A rock's `data.size`, or for one that does not say, the size that it is nearest to.
---@param rock Entity
---@return asteroids.Size
function shape.size(rock)
  local size = rock.data.size
  if size == "large" or size == "medium" or size == "small" then return size end
  local scale = rock.radius * rock.scale / tune.max_radius
  if scale > (1 + tune.medium_scale) / 2 then return "large" end
  return scale > (tune.medium_scale + tune.small_scale) / 2 and "medium" or "small"
end

-- Gives `rock` its outline, from its `data.shape_seed` and `data.size`. `scale` is that size against a large rock's.
game.rule("shape_rock", function(args)
  local rock = args.rock
  rock.polygon = outline.rock(tune, rock.data.shape_seed or rock.id, args.scale)
end)

---Calls `shape_rock` for a rock, at the scale of its size.
---@param rock Entity
function shape.apply(rock)
  game.call("shape_rock", { rock = rock, scale = shape.scale(rock.data.size) })
end

-- Shapes each new rock, unless it came with a shape of its own.
game.on("spawn", "shape_new_rock", function(rock)
  if not (rock.alive and rock:has("rock")) or rock.radius > 0 then return end
  rock.data.size = rock.data.size or "large"
  rock.data.shape_seed = rock.data.shape_seed or math.random(1 << 30)
  shape.apply(rock)
end)

local function reshape_all()
  for rock in game.each("rock") do
    if rock.data.shape_seed then shape.apply(rock) end
  end
end

-- Reshapes the rocks in flight when one of their sliders moves.
game.on("tuned", "retune_rocks", function(name)
  if name:sub(1, 5) == "rock." then reshape_all() end
end)

-- Reshapes the rocks in flight when the code changes.
game.on("reloaded", "reload_rocks", reshape_all)

return shape
