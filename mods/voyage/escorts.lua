-- Things that cards put on the field: drones that shoot, and guards that strike what they touch.
local arms = require "arms"
local outline = require "lib:outline"
local steer = require "lib:steer"
local vector = require "lib:vector"
require "lib:behaviours"

local escorts = {}

game.define("entity", "drone", {
  help = "Fires its ship's shots at what is near, each `data.reload` seconds",
  tags = { "voyage:escort" },
  polygon = outline.mirror { 10, 0, -7, 7, -3, 0 },
  solid = false, color = "#7dffb0", fill = "#06211f", layer = 5,
  data = { reload = 0.7 },
})

game.define("entity", "guard", {
  help = "Stops shots, and does `data.damage` to what it touches, for `data.uses` times if given",
  tags = { "voyage:escort" },
  polygon = outline.star(3, 15, 5),
  color = "#7dffb0", fill = "#06211f", layer = 5,
  data = { damage = 2 },
})

---Spawns an escort at the ship, or at `fields.x` and `fields.y`. It goes when the ship does.
---@param ship Entity
---@param type "drone"|"guard"
---@param fields SpawnFields
---@param orbit? { radius: number, rate: number, phase: number? } Makes it circle the ship.
---@return Entity
function escorts.add(ship, type, fields, orbit)
  local data = fields.data or {}
  fields.x, fields.y, fields.data = fields.x or ship.x, fields.y or ship.y, data
  data.ship, data.player = ship, ship.data.player
  if orbit then
    data.behaviours = { "orbit" }
    data.orbit = { leader = ship, radius = orbit.radius, rate = orbit.rate, phase = orbit.phase }
  end
  return game.spawn(type, fields)
end

---How many of a ship's escorts have a tag.
---@param ship Entity
---@param tag string
---@return integer
function escorts.count(ship, tag)
  local count = 0
  for escort in game.each(tag) do count = count + (escort.data.ship == ship and 1 or 0) end
  return count
end

---@param drone Entity
local function shoot(drone)
  local data = drone.data
  local target = arms.target(drone, 340)
  data.ready = game.time + (target and data.reload or 0.2)
  if not target then return end
  drone.angle = steer.intercept(drone, target, game.get("bullet.speed"), data.ship.vx, data.ship.vy)
  arms.shot(data.ship, drone.angle, drone)
end

-- Fires the drones, and takes away the escorts of a lost ship.
game.on("tick", "run_escorts", function()
  for escort in game.each("voyage:escort") do
    local data = escort.data
    if not data.ship.alive then
      game.shatter(escort)
      escort:destroy()
    elseif data.reload and game.time >= (data.ready or 0) then
      shoot(escort)
    end
  end
end)

-- Those in orbit go through hyperspace with their ship, and do not sweep the field on the way.
game.wrap("asteroids:hyperspace", function(inner, args)
  inner(args)
  for escort in game.each("voyage:escort") do
    local orbit = escort.data.orbit
    if orbit and orbit.leader == args.ship and args.ship.alive then
      local x, y = vector.polar(orbit.phase, orbit.radius)
      escort.x, escort.y = args.ship.x + x, args.ship.y + y
    end
  end
end)

---@param guard Entity
---@param target Entity
---@param hit Hit
local function strike(guard, target, hit)
  local data = guard.data
  if not hit.first then return end
  if data.blast then arms.blast(guard, guard, data.blast, data.damage, guard.color) end
  arms.hurt(guard, target, data.damage)
  data.uses = data.uses and data.uses - 1
  if data.uses ~= 0 then return end
  game.shatter(guard)
  guard:destroy()
end

-- A guard strikes a rock.
game.contact("voyage:guard", "rock", "guard_rock", strike)

-- A guard strikes an enemy.
game.contact("voyage:guard", "enemy", "guard_enemy", strike)

-- A guard stops a shot.
game.contact("voyage:guard", "enemy_shot", "guard_shot", function(guard, shot)
  game.emit("asteroids:deflected", guard, shot)
  shot:destroy()
end)

return escorts
