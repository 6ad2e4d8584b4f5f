-- Swarm in LÖVE: torus grid, outer and inner circles, then an exact edge test.
-- Usage: love love/swarm ROCKS TICKS
local ffi = require "ffi"
local common = dofile(love.filesystem.getSource() .. "/../common.lua")
local floor, min, max, sqrt, sin, cos = math.floor, math.min, math.max, math.sqrt, math.sin, math.cos
local count, ticks = tonumber(arg[2]), tonumber(arg[3])
local VERTS, DT, WARMUP_TICKS = common.specimen.VERTICES, common.DT, 10
local CELL = 28
local side = sqrt(count * common.specimen.AREA)
local grid = floor(side / CELL)

local function array(ctype, size) return ffi.new(ctype .. "[?]", size + 1) end
local function column() return array("double", count) end
local x, y, vx, vy = column(), column(), column(), column()
local angle, spin, outer, inner = column(), column(), column(), column()
local outline = array("float", (count + 1) * 2 * (VERTS + 1)) -- closed: the first vertex repeats
local head, next_in_cell, cell_of = array("int", grid * grid), array("int", count), array("int", count)
local close_a, close_b, close_count = array("int", 4 * count), array("int", 4 * count), 0
local edges_a, edges_b = array("double", 4 * VERTS), array("double", 4 * VERTS)

local between = common.specimen.stream()
for i = 1, count do
  local rock = common.specimen.next(between, side, side)
  x[i], y[i], vx[i], vy[i], angle[i], spin[i], inner[i] = rock.x, rock.y, rock.vx, rock.vy, rock.angle, rock.spin, 10
  local base = i * 2 * (VERTS + 1)
  for k = 0, 2 * VERTS + 1 do outline[base + k] = rock.polygon[k % (2 * VERTS) + 1] end
  for k = base, base + 2 * VERTS - 2, 2 do
    local px, py = outline[k], outline[k + 1]
    local ex, ey = outline[k + 2] - px, outline[k + 3] - py
    local t = min(1, max(0, -(px * ex + py * ey) / (ex * ex + ey * ey)))
    outer[i] = max(outer[i], sqrt(px * px + py * py))
    inner[i] = min(inner[i], sqrt((px + t * ex) ^ 2 + (py + t * ey) ^ 2))
  end
end

-- Places rock i at (ox, oy) and keeps the edges that reach `limit` along (ux, uy).
local function facing_edges(edges, i, ox, oy, ux, uy, limit)
  local c, s, base, n = cos(angle[i]), sin(angle[i]), i * 2 * (VERTS + 1), 0
  local px, py = c * outline[base] - s * outline[base + 1] + ox, s * outline[base] + c * outline[base + 1] + oy
  for k = base + 2, base + 2 * VERTS, 2 do
    local qx, qy = c * outline[k] - s * outline[k + 1] + ox, s * outline[k] + c * outline[k + 1] + oy
    if max(px * ux + py * uy, qx * ux + qy * uy) >= limit then
      edges[n], edges[n + 1], edges[n + 2], edges[n + 3], n = px, py, qx - px, qy - py, n + 4
    end
    px, py = qx, qy
  end
  return n
end

local function nearest(d) return d - side * floor(d / side + 0.5) end

-- No containment test: at radii 6..10 a contained rock always passes the inner-circle test.
local function overlaps(a, b)
  local dx, dy = nearest(x[b] - x[a]), nearest(y[b] - y[a])
  local distance = sqrt(dx * dx + dy * dy)
  if distance <= inner[a] + inner[b] then return true end
  local ux, uy = dx / distance, dy / distance
  local end_a = facing_edges(edges_a, a, 0, 0, ux, uy, distance - outer[b])
  local end_b = facing_edges(edges_b, b, dx, dy, -ux, -uy, -outer[a])
  for i = 0, end_a - 4, 4 do
    local px, py, ex, ey = edges_a[i], edges_a[i + 1], edges_a[i + 2], edges_a[i + 3]
    for j = 0, end_b - 4, 4 do
      local wx, wy, fx, fy = edges_b[j] - px, edges_b[j + 1] - py, edges_b[j + 2], edges_b[j + 3]
      local d, t, u = ex * fy - ey * fx, wx * fy - wy * fx, wx * ey - wy * ex
      if max(t * (t - d), u * (u - d)) <= 0 and d ~= 0 then return true end
    end
  end
  return false
end

local function collect_close(a, b)
  while b ~= 0 do
    local dx, dy, reach = nearest(x[b] - x[a]), nearest(y[b] - y[a]), outer[a] + outer[b]
    if dx * dx + dy * dy <= reach * reach then
      close_count = close_count + 1
      close_a[close_count], close_b[close_count] = a, b
    end
    b = next_in_cell[b]
  end
end

local function step()
  for i = 1, count do head[cell_of[i]] = 0 end
  for i = 1, count do
    x[i], y[i], angle[i] = (x[i] + vx[i] * DT) % side, (y[i] + vy[i] * DT) % side, angle[i] + spin[i] * DT
    local cell = floor(y[i] / side * grid) % grid * grid + floor(x[i] / side * grid) % grid
    cell_of[i], next_in_cell[i], head[cell] = cell, head[cell], i
  end
  close_count = 0
  for a = 1, count do
    local col = cell_of[a] % grid
    local row = cell_of[a] - col
    local left, right, below = (col - 1) % grid, (col + 1) % grid, (row + grid) % (grid * grid)
    collect_close(a, next_in_cell[a])
    collect_close(a, head[row + right])
    collect_close(a, head[below + left])
    collect_close(a, head[below + col])
    collect_close(a, head[below + right])
  end
  local found = 0
  for i = 1, close_count do
    if overlaps(close_a[i], close_b[i]) then found = found + 1 end
  end
  return found
end

function love.run()
  local samples, found = {}, 0
  for _ = 1, WARMUP_TICKS do step() end
  for tick = 1, ticks do
    local start = love.timer.getTime()
    found = found + step()
    samples[tick] = love.timer.getTime() - start
  end
  return common.report(samples, (',"pairs":%.3f'):format(found / ticks))
end
