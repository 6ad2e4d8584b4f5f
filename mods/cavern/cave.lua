-- The level in play: its walls, its gravity, and what happens to things that hit rock.
local grid = require "grid"
local levels = require "levels"
local vector = require "lib:vector"

local tune = game.tunables("cave", {
  gravity = { default = 75, min = 0, max = 400, help = "Downward acceleration, before a level's own multiplier" },
  friction = { default = 3, min = 0, max = 30, help = "The share of speed lost each second of scraping along rock" },
})

local state = game.state { level = 1 }

-- Walls only collide: look/scenery.lua draws them, many to a call.
game.define("entity", "wall", { help = "A sliver of rock", tags = { "rock" }, fixed = true, visible = false })

local cave = {}

---@return cavern.Level
function cave.level() return levels.all[state.level] or levels.all[1] end

---Loops over the marks of one kind on the map, with the middle of the cell of each.
---@param kind string
---@param body fun(place: { x: number, y: number }, mark: cavern.Mark, index: integer)
function cave.each_mark(kind, body)
  for index, mark in ipairs(cave.level().marks) do
    if mark.kind == kind then body(grid.middle(mark.column, mark.row), mark, index) end
  end
end

---Whether no rock lies between two places.
---@param from Place
---@param to Place
---@return boolean
function cave.in_sight(from, to)
  local dx, dy = game.offset(from, to)
  return not game.ray("rock", from, math.atan(dy, dx), vector.length(dx, dy))
end

-- A triangle behind each edge. Small shapes collide faster than one huge one, and have no limit on their points.
---@param level cavern.Level
---@param points number[]
local function build_walls(level, points)
  for index = 1, #points, 2 do
    local x, y, after = points[index], points[index + 1], (index + 1) % #points + 1
    local dx, dy = (points[after] - x) / 2, (points[after + 1] - y) / 2
    if x > -grid.CELL and x < level.width + grid.CELL and y < level.height then
      game.spawn("wall", { x = x + dx, y = y + dy, polygon = { -dx, -dy, dx, dy, dy * 0.5, -dx * 0.5 } })
    end
  end
end

---Empties the field, and builds a level on it.
---@param number integer
function cave.enter(number)
  for entity in game.each() do entity:destroy() end
  state.level = number
  local level = cave.level()
  state.text = level.text
  game.modify("cave.gravity", "level", { times = level.gravity })
  for _, points in ipairs(grid.outlines(level.map, grid.depths(level.map, 0), 0.5)) do build_walls(level, points) end
  game.emit("entered", level)
end

-- Saving the file of the level in play starts it again.
game.on("reloaded", "follow_edits", function()
  if state.text ~= cave.level().text then cave.enter(math.min(state.level, #levels.all)) end
end)

-- Loose things fall, and stay over the map.
game.on("tick", "fall", function(dt)
  for body in game.each("loose") do
    body.vy = body.vy + tune.gravity * dt
    local x, y = vector.clamp(body.x, 0, cave.level().width), math.max(body.y, -2 * grid.CELL)
    if x ~= body.x then body.x, body.vx = x, 0 end
    if y ~= body.y then body.y, body.vy = y, 0 end
  end
end)

-- A loose thing bounces off rock, or lands on a pad.
game.contact("loose", "rock", "hit_rock", function(body, rock, hit)
  if not body:has("loose") or game.call("touch_down", { body = body, rock = rock }) then return end
  local place, grip = { x = hit.x, y = hit.y }, 1 - tune.friction * game.dt
  local speed = game.bounce(body, rock) / body.mass / (1 + body.restitution)
  body.vx, body.vy = body.vx * grip, body.vy * grip
  if speed > 20 then game.emit("bumped", place, speed) end
  if body:has("lander") then game.call("crash", { lander = body, speed = speed }) end
end)

return cave
