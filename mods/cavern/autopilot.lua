-- Flies any level with a player's controls, by following the routes that were flooded when its file was read.
local cave = require "cave"
local grid = require "grid"
local hazards = require "hazards"
local steer = require "lib:steer"
local vector = require "lib:vector"

local CRUISE, TOWING = 205, 160
local THIRSTY = 75 -- With less fuel or hull, it stops at any pad on its way.
local DETOUR = 22 -- What it will pay to reach one, in the costs of a route.
local UP = -math.pi / 2

---The place a few cells along a route.
---@param route cavern.Route
---@param from Place
---@param cells integer
---@return Place
local function along(route, from, cells)
  local column, row = grid.cell(from)
  row = math.max(row, 1)
  for _ = 1, cells do
    local best, least = { 0, 0 }, route[grid.key(column, row)] or math.huge
    for _, side in ipairs(grid.SIDES) do
      local cost = route[grid.key(column + side[1], row + side[2])] or math.huge
      if cost < least then best, least = side, cost end
    end
    column, row = column + best[1], row + best[2]
  end
  return grid.middle(column, row)
end

---@param lander Entity
---@param towing boolean
---@return cavern.Route route
---@return Entity? pad
local function errand(lander, towing)
  local level, here = cave.level(), grid.key(grid.cell(lander))
  local goal = towing and level.way_out or level.pod.route --[[@as cavern.Route]]
  if math.min(lander.data.fuel, lander.data.hull) >= THIRSTY or not goal[here] then return goal end
  for pad in game.each("pad") do
    local mark = level.marks[pad.data.mark]
    local from_there = goal[grid.key(mark.column, mark.row - 2)] or math.huge
    local is_on_the_way = mark.route[here] <= DETOUR and from_there <= goal[here] + DETOUR / 3
    local is_flooding = level.lava and towing and game.state().lava < pad.y + 3 * grid.CELL
    if is_on_the_way and not is_flooding and not pad:has("home") then return mark.route, pad end
  end
  return goal
end

---Whether a gate is just ahead, and would be shut before the lander was through.
---@param lander Entity
---@param course number
---@param speed number
local function must_wait(lander, course, speed)
  local gate = game.nearest("gate", lander, 4 * grid.CELL)
  if not gate then return false end
  local dx, dy = game.offset(lander, gate)
  local across = vector.rotate(dx, dy, -gate.angle - math.pi / 2)
  local closing = math.sin(course - gate.angle) * across > 0
  local gap = math.abs(across)
  return closing and gap > 45 and gap < 210 and gate.data.open_for < 1 + gap / speed
end

---@param lander Entity
---@param towing boolean
---@return number vx
---@return number vy
local function wanted_velocity(lander, towing)
  local route, pad = errand(lander, towing)
  local speed = towing and TOWING or CRUISE
  if pad and game.distance(lander, pad) < 3 * grid.CELL and lander.y < pad.y then
    local dx, dy = game.offset(lander, pad)
    return vector.clamp(dx, -80, 80), math.abs(dx) < 35 and 55 or vector.clamp(dy - 130, -60, 60)
  end
  local course = steer.bearing(lander, along(route, lander, 3))
  if must_wait(lander, course, speed) then return 0, 0 end
  -- It slows for what it is heading into.
  local rock, gap = game.ray("rock", lander, steer.course(lander), 320)
  return vector.polar(course, rock and speed * math.max(0.3, gap / 320) or speed)
end

---A turret that there is room to turn and shoot at.
---@param lander Entity
---@return Entity?
local function quarry(lander)
  local turret = game.nearest("turret", lander, 430)
  local is_safe = lander.vy < 70 and not game.ray("rock", lander, steer.course(lander), 60 + steer.speed(lander))
  return is_safe and turret and cave.in_sight(lander, turret) and turret or nil
end

---@param lander Entity
---@param angle number
---@return number error
local function face(lander, angle)
  local turn = vector.turn(lander.angle, angle)
  game.press(turn < 0 and "left" or "right", math.min(1, math.abs(turn) * 6))
  return math.abs(turn)
end

-- Points the engine so as to reach the velocity that it wants.
game.on("autopilot", "pilot", function()
  local lander, pod = game.first("lander"), game.first("pod")
  if not (lander and pod) then return end
  if lander.data.pad then return game.press("thrust", math.min(lander.data.fuel, lander.data.hull) > 99 and 1 or 0) end
  local towing = pod:has("loose")
  local turret = not towing and quarry(lander)
  if turret then return game.press("fire", face(lander, steer.bearing(lander, turret)) < 0.3 and 1 or 0) end
  local vx, vy = wanted_velocity(lander, towing)
  local push_x, push_y = hazards.push(lander)
  local mass = 1 + (towing and game.distance(lander, pod) > 0.95 * game.get("pod.tether") and pod.mass or 0)
  local x = ((vx - lander.vx) * 1.6 - push_x) * mass
  local y = ((vy - lander.vy) * 1.6 - push_y - game.get("cave.gravity")) * mass
  -- In air, gravity takes it down fast enough.
  if not hazards.is_wet(lander) and push_y >= 0 then y = math.min(y, -0.3 * math.abs(x) - 8) end
  local force = vector.length(x, y)
  if face(lander, force > 5 and math.atan(y, x) or UP) < 0.6 then
    game.press("thrust", math.min(1, force / math.max(1, game.get("lander.thrust"))))
  end
end)
