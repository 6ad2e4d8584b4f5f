-- A faint grid behind the field. Blasts send ripples through it, which bend it and light it.
local slow_time = require "look.slow_time"
local color = require "lib:color"
local draw = game.draw
local min, max, floor, ceil, sqrt = math.min, math.max, math.floor, math.ceil, math.sqrt

local tune = game.tunables("asteroids:grid", {
  brightness = { default = 1, min = 0, max = 2, help = "0 turns it off" },
  warp = { default = 1, min = 0, max = 3, help = "How far blasts bend it" },
})

local COLUMNS = 32 -- Along the longer side, so that no field costs more than another.
local MAIN_EVERY = 4 -- The threads between show only where they are lit, since long lines are slow to paint.
local MOST_RIPPLES = 8
local SHADES = 24
local REDUCED_LIGHT = 0.35

---@return Color[] shades From unlit to fully lit.
local function palette(unlit, half, lit)
  local shades = {}
  for shade = 0, SHADES do
    local share = 2 * shade / SHADES
    local mixed = share < 1 and color.mix(unlit, half, share) or color.mix(half, lit, share - 1)
    for part = 1, 4 do mixed[part] = floor(255 * mixed[part] + 0.5) end
    shades[shade] = ("#%02x%02x%02x%02x"):format(table.unpack(mixed))
  end
  return shades
end

local MAIN, FINE = palette("#2c3c9c38", "#4560ff88", "#9fd8ffd0"), palette("#2c3c9c00", "#4560ff78", "#9fd8ffc0")

-- Sends a ripple through the grid from `x`, `y`, as far as `reach` in `seconds`. A `strength` of 1 is a large blast.
game.rule("warp_grid", function(args)
  if not game.call("spectacle") then return end
  -- Great ones are kept apart, so that a crowd of small ones cannot push them out.
  game.notice(args.reach > 500 and "great_ripple" or "ripple", args.seconds, {
    x = args.x, y = args.y, reach = args.reach, seconds = args.seconds, strength = args.strength or 1,
  })
end)

-- Whatever is destroyed ripples the grid, by its size.
game.on("destroyed", "warp_at_blast", function(target)
  local size = target:has("ship") and 70 or target.radius * target.scale + (target:has("enemy") and 18 or 0)
  if size < 9 then return end
  game.call("warp_grid", {
    x = target.x, y = target.y, reach = min(480, 90 + 4 * size), seconds = min(1.3, 0.55 + size / 120),
    strength = min(1.3, 0.4 + size / 80),
  })
end)

---@class asteroids.Mesh The nodes that are disturbed, each at `row * stride + column`.
---@field step number
---@field columns integer
---@field rows integer
---@field stride integer
---@field dx table<integer, number>
---@field dy table<integer, number>
---@field light table<integer, number>
---@field stirred_rows table<integer, boolean> The other threads need not be walked along.
---@field stirred_columns table<integer, boolean>

---Adds a ring that pushes outward ahead of its crest and pulls in behind it.
---@param mesh asteroids.Mesh
---@param ripple table
---@param push number
---@param glow number
local function disturb(mesh, ripple, push, glow)
  local step, dx, dy, light = mesh.step, mesh.dx, mesh.dy, mesh.light
  local x, y = game.to_view(ripple.x, ripple.y)
  local left = 1 - ripple.age / ripple.seconds
  local crest = ripple.reach * (1 - left * left)
  local width = 1.4 * step + 0.12 * crest
  local outer, strength = crest + width, ripple.strength * left
  push, glow = push * strength * width * 1.3, glow * strength
  local stride, stirred_rows, stirred_columns = mesh.stride, mesh.stirred_rows, mesh.stirred_columns
  for row = max(0, ceil((y - outer) / step)), min(mesh.rows, floor((y + outer) / step)) do
    local down = row * step - y
    local half_chord = sqrt(max(0, outer * outer - down * down))
    for column = max(0, ceil((x - half_chord) / step)), min(mesh.columns, floor((x + half_chord) / step)) do
      local across = column * step - x
      local distance = sqrt(across * across + down * down)
      local phase = (distance - crest) / width
      if phase > -1 and phase < 1 then
        local node, swell = row * stride + column, (1 - phase * phase) * (1 - phase * phase)
        local moved = push * swell * (0.3 + phase) / (distance + step / 2)
        dx[node], dy[node] = (dx[node] or 0) + across * moved, (dy[node] or 0) + down * moved
        light[node] = (light[node] or 0) + glow * swell
        stirred_rows[row], stirred_columns[column] = true, true
      end
    end
  end
end

---@param mesh asteroids.Mesh
---@param node integer
---@return number x
---@return number y
local function resting_place(mesh, node)
  return node % mesh.stride * mesh.step, node // mesh.stride * mesh.step
end

---@param mesh asteroids.Mesh
---@param from integer
---@param to integer
local function draw_calm(mesh, from, to)
  local x1, y1 = resting_place(mesh, from)
  local x2, y2 = resting_place(mesh, to)
  if to > from then draw.line(x1, y1, x2, y2, { color = MAIN[0], width = 1 }) end
end

---Draws the thread from the node `first` to `last`, by way of those `stride` apart.
---@param mesh asteroids.Mesh
---@param first integer
---@param last integer
---@param stride integer
---@param is_main boolean
local function draw_thread(mesh, first, last, stride, is_main)
  local shades = is_main and MAIN or FINE
  local dx, dy, light, step, nodes_a_row = mesh.dx, mesh.dy, mesh.light, mesh.step, mesh.stride
  local calm_from, count, points, colors = first, 0, {}, {}
  for node = first, last, stride do
    local lit = light[node]
    local goes_on = node < last and (lit or light[node + stride])
    if goes_on or count > 0 then
      if is_main and count == 0 then draw_calm(mesh, calm_from, node) end
      count = count + 1
      points[2 * count - 1] = node % nodes_a_row * step + (dx[node] or 0)
      points[2 * count] = node // nodes_a_row * step + (dy[node] or 0)
      colors[count] = shades[(SHADES * (lit or 0) + 0.5) // 1] or shades[SHADES]
      if not goes_on then
        draw.path(points, { width = 1, colors = colors })
        calm_from, count, points, colors = node, 0, {}, {}
      end
    end
  end
  if is_main then draw_calm(mesh, calm_from, last) end
end

---@param mesh asteroids.Mesh
local function draw_mesh(mesh)
  local stride, rows, columns = mesh.stride, mesh.rows, mesh.columns
  for row = 1, rows - 1 do
    local first, is_main = row * stride, (row - rows // 2) % MAIN_EVERY == 2
    if mesh.stirred_rows[row] then draw_thread(mesh, first, first + columns, 1, is_main)
    elseif is_main then draw_calm(mesh, first, first + columns) end
  end
  for column = 1, columns - 1 do
    local last, is_main = rows * stride + column, (column - columns // 2) % MAIN_EVERY == 2
    if mesh.stirred_columns[column] then draw_thread(mesh, column, last, stride, is_main)
    elseif is_main then draw_calm(mesh, column, last) end
  end
end

---@return table[]
local function ripples()
  local all, small = game.notices("great_ripple"), game.notices("ripple")
  for _, pulse in ipairs(slow_time.pulses()) do all[#all + 1] = pulse end
  for index = #small, 1, -1 do all[#all + 1] = small[index] end
  return all
end

-- Draws the grid behind the stars. The shake setting scales its bending, and reduced flashing dims its light.
game.on("draw", "draw_grid", function()
  if tune.brightness == 0 or not game.call("spectacle") then return end
  local step = max(game.view_width, game.view_height) / COLUMNS
  local columns, rows = ceil(game.view_width / step), ceil(game.view_height / step)
  local mesh = {
    step = step, columns = columns, rows = rows, stride = columns + 1,
    dx = {}, dy = {}, light = {}, stirred_rows = {}, stirred_columns = {},
  }
  local comfort, all = game.comfort(), ripples()
  local glow = tune.brightness * (comfort.reduce_flashing and REDUCED_LIGHT or 1)
  for index = 1, min(#all, MOST_RIPPLES) do disturb(mesh, all[index], tune.warp * comfort.shake, glow) end
  draw.with({ alpha = tune.brightness, layer = -11, wrap = false, camera = false }, draw_mesh, mesh)
end)
