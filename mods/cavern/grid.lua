-- The geometry of a map: a list of rows of text, in which `#` is rock. It knows nothing of the game in play.
local choose = require "lib:choose"

local CELL, ROUGHNESS = 80, 11
local MARGIN, FAR = 3, 4000 -- Outlines are traced this many cells past the map, and then closed this far out of sight.

local grid = { CELL = CELL, SKY = 2 * CELL, MOST_COLUMNS = 100, MOST_ROWS = 50 }

---Below, above, right and left.
grid.SIDES = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } }

---@alias cavern.Map string[]
---@alias cavern.Route table<integer, number> The cost of flying to a goal, by `grid.key`.

---@param place Place
---@return integer column
---@return integer row
function grid.cell(place) return math.floor(place.x / CELL) + 1, math.floor(place.y / CELL) + 1 end

---@return { x: number, y: number }
function grid.middle(column, row) return { x = (column - 0.5) * CELL, y = (row - 0.5) * CELL } end

---@return integer
function grid.key(column, row) return row * 256 + column end

---Above a map is sky. Its other edges go on for ever.
---@param map cavern.Map
---@return string
function grid.at(map, column, row)
  if row < 1 then return " " end
  column = math.max(1, math.min(column, #map[1]))
  return map[math.min(row, #map)]:sub(column, column)
end

---How far each cell is from the air, in cells, up to one more than `reach`.
---@param map cavern.Map
---@param reach integer
---@return table<integer, number>
function grid.depths(map, reach)
  local depths, air = {}, {}
  for row = -MARGIN, #map + MARGIN do
    for column = 1 - MARGIN, #map[1] + MARGIN do
      local key, is_rock = grid.key(column, row), grid.at(map, column, row) == "#"
      depths[key] = is_rock and reach + 1 or 0
      if not is_rock then air[#air + 1] = key end
    end
  end
  for _, key in ipairs(air) do
    for down = -reach, reach do
      for across = -reach, reach do
        local other = key + grid.key(across, down)
        if depths[other] then depths[other] = math.min(depths[other], math.sqrt(across * across + down * down)) end
      end
    end
  end
  return depths
end

-- Marching squares. Each crossing of a square's side leads to the next, with the deeper rock on its left.
local function crossings(map, depths, depth)
  local found = {}
  for row = -MARGIN, #map + MARGIN do
    for column = -MARGIN, #map[1] + MARGIN do
      local key, square = grid.key(column, row), {}
      local corners = { key, key + 1, key + grid.key(1, 1), key + grid.key(0, 1), key }
      for side = 1, 4 do
        local from, to = depths[corners[side]], depths[corners[side + 1]]
        if ((from or 0) > depth) ~= ((to or 0) > depth) then
          local share = from and to and (depth - from) / (to - from) or from and FAR / CELL or -FAR / CELL
          local across, down = select(side, share, 1, 1 - share, 0), select(side, 0, share, 1, 1 - share)
          square[#square + 1] = grid.middle(column + across, row + down)
          square[#square].id, square[#square].enters = corners[side] + corners[side + 1], (to or 0) > depth
        end
      end
      for index, crossing in ipairs(square) do
        if crossing.enters then found[crossing.id], crossing.next = crossing, square[index % #square + 1].id end
      end
    end
  end
  return found
end

local function add_rough(points, x, y)
  local seed = math.floor(x) * 7919 + math.floor(y)
  points[#points + 1] = x + ROUGHNESS * (2 * choose.seeded(seed, 1) - 1)
  points[#points + 1] = y + ROUGHNESS * (2 * choose.seeded(seed, 2) - 1)
end

---The craggy, closed lines that lie at one depth. The walls are at 0.5.
---@param map cavern.Map
---@param depths table<integer, number>
---@param depth number
---@return number[][]
function grid.outlines(map, depths, depth)
  local found, outlines = crossings(map, depths, depth), {}
  for _, crossing in pairs(found) do
    local points = {}
    while not crossing.traced do
      local after = found[crossing.next]
      add_rough(points, crossing.x, crossing.y)
      add_rough(points, (crossing.x + after.x) / 2, (crossing.y + after.y) / 2)
      crossing.traced, crossing = true, after
    end
    outlines[#outlines + 1] = points[1] and points
  end
  return outlines
end

---What it costs to fly through each open cell: more near rock, so that routes keep to the middle.
---@param map cavern.Map
---@return table<integer, number>
function grid.tolls(map)
  local tolls = {}
  for row = 1, #map do
    for column in map[row]:gmatch "()[^#]" do
      local toll = 1
      for down = -1, 2 do -- Further below, where the pod hangs.
        local near = (map[row + down] or ""):sub(math.max(column - 1, 1), column + 1)
        toll = toll + (near:find "#" and (down == 2 and 1 or 4) or 0)
      end
      tolls[grid.key(column, row)] = toll
    end
  end
  return tolls
end

---Floods outward from a goal. A cell that is left out cannot reach it.
---@param tolls table<integer, number>
---@return cavern.Route
function grid.route(tolls, column, row)
  local queue = { grid.key(column, row) }
  local costs, steps = { [queue[1]] = 0 }, { 1, -1, grid.key(0, 1), grid.key(0, -1) }
  for _, key in ipairs(queue) do
    for side = 1, 4 do
      local other = key + steps[side]
      local cost = tolls[other] and costs[key] + tolls[other]
      if cost and cost < (costs[other] or math.huge) then costs[other], queue[#queue + 1] = cost, other end
    end
  end
  return costs
end

return grid
