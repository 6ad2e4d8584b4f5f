-- Space is a net: it sags toward the sun, deeper with the beam on, and ripples where something bursts.
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("grid", {
  spacing = { default = 40, min = 24, max = 200, help = "The size of its squares" },
  warp = { default = 1, min = 0, max = 3, help = "How far it bends" },
})

local RIPPLE_SPEED, RIPPLE_WIDTH, RIPPLE_LIFE, MOST_RIPPLES = 520, 70, 0.8, 4
local WELL = 150 * 150

local state = game.state { ripples = {}, depth = 0 }

-- Starts a ripple where an enemy, a bomb or the sun ends.
game.on("destroyed", "ripple_grid", function(ball)
  if ball:has("moon") and not ball:has("bomb") then return end
  local height = ball:has("enemy") and math.min(36, ball.radius * 0.8) or 36
  table.insert(state.ripples, { x = ball.x, y = ball.y, at = game.time, height = height })
  if #state.ripples > MOST_RIPPLES then table.remove(state.ripples, 1) end
end)

-- Eases the depth of the sun's well, and forgets spent ripples.
game.on("late", "settle_grid", function(dt)
  state.depth = vector.lerp(state.depth, game.input("beam") and 0.55 or 0.15, 8 * dt)
  if state.ripples[1] and game.time > state.ripples[1].at + RIPPLE_LIFE then table.remove(state.ripples, 1) end
end)

---@param x number
---@param y number
---@param well table
---@param ripples table[]
---@return number x
---@return number y
---@return number[] color
local function bend(x, y, well, ripples)
  local dx, dy = well.x - x, well.y - y
  local near = WELL / (WELL + dx * dx + dy * dy)
  local sag = near * near * well.depth
  local light = near * (0.25 + well.depth)
  x, y = x + dx * sag, y + dy * sag
  for _, ripple in ipairs(ripples) do
    dx, dy = x - ripple.x, y - ripple.y
    local distance = math.sqrt(dx * dx + dy * dy) + 1
    local lift = (1 - math.abs(distance - ripple.radius) / RIPPLE_WIDTH) * ripple.height
    if lift > 0 then x, y, light = x + dx * lift / distance, y + dy * lift / distance, light + lift / 24 end
  end
  light = math.min(1, light)
  return x, y, { 0.3 + 0.6 * light, 0.2 + 0.15 * light, 0.8 - 0.1 * light, 0.2 + 0.45 * light }
end

---@return table[]
local function live_ripples()
  local ripples = {}
  for _, ripple in ipairs(state.ripples) do
    local age = math.max(0, game.time - ripple.at)
    local height = tune.warp * ripple.height * (1 - age / RIPPLE_LIFE)
    local live = { x = ripple.x, y = ripple.y, radius = age * RIPPLE_SPEED, height = height }
    if height > 0 then ripples[#ripples + 1] = live end
  end
  return ripples
end

---@param lines table<integer, table>
---@param index integer
---@param x number
---@param y number
---@param color number[]
local function extend(lines, index, x, y, color)
  local line = lines[index] or { points = {}, colors = {} }
  local count = #line.colors + 1
  lines[index], line.points[2 * count - 1], line.points[2 * count], line.colors[count] = line, x, y, color
end

-- Draws the net.
game.on("draw", "draw_grid", function()
  local sun, ripples, lines = game.first("sun"), live_ripples(), {}
  local well = sun and { x = sun.x, y = sun.y, depth = state.depth * tune.warp } or { x = -9999, y = 0, depth = 0 }
  local columns, rows = math.ceil(game.width / tune.spacing), math.ceil(game.height / tune.spacing)
  for row = 0, rows do
    for column = 0, columns do
      local x, y, color = bend(column * game.width / columns, row * game.height / rows, well, ripples)
      extend(lines, 1 + column, x, y, color)
      extend(lines, 2 + columns + row, x, y, color)
    end
  end
  for _, line in ipairs(lines) do draw.path(line.points, { colors = line.colors, width = 1, layer = -10 }) end
end)

-- Draws the walls.
game.on("draw", "draw_walls", function()
  draw.rect(2, 2, game.width - 4, game.height - 4, { color = "#9a6bff", width = 4, layer = -9 })
end)
