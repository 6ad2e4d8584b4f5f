-- A pilot for the title screen and for measuring balance. It has only a player's controls, and a player's limits:
-- it sees only what is near, overlooks some of that, aims imperfectly, and does not always reach the shield in time.
local choose = require "lib:choose"
local players = require "players"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("autopilot", {
  sight = { default = 240, min = 0, max = 2000, help = "How far away it notices danger" },
  attention = { default = 0.6, min = 0, max = 1, help = "The chance that it notices a danger in any one glance" },
  reflex = { default = 0.5, min = 0, max = 1, help = "The chance that it shields against what it has noticed" },
  miss = { default = 0.13, min = 0, max = 1, help = "The most that its aim is off, in radians" },
  taps = { default = 4, min = 0.5, max = 30, help = "How often it can tap fire in a second" },
})

local HAZARDS = { "rock", "enemy", "enemy_shot" }
local GLANCE_TICKS = 40

---@class asteroids.autopilot
local autopilot = {}

---A number from 0 to 1 that holds for one glance at an entity. The autopilot has no memory, so this stands in for one.
---@param entity Entity
---@param purpose integer Each gets different numbers.
---@return number
local function glance(entity, purpose)
  return choose.seeded(3 * entity.id + purpose, game.tick // GLANCE_TICKS)
end

---The hazard that will hit the ship soonest if neither turns, and in how many seconds.
---@param ship Entity
---@return Entity?
---@return number
local function threat(ship)
  local worst, soonest = nil, 1.6
  for _, tag in ipairs(HAZARDS) do
    for _, hazard in ipairs(game.near(tag, ship, tune.sight)) do
      local seconds, miss = steer.closest_approach(ship, hazard)
      local reach = hazard.radius * hazard.scale + ship.radius + 4
      if miss < reach and hazard.solid and glance(hazard, 0) < tune.attention then
        local closing = math.max(1, vector.length(hazard.vx - ship.vx, hazard.vy - ship.vy))
        seconds = seconds - math.sqrt(reach * reach - miss * miss) / closing
        if seconds < soonest then worst, soonest = hazard, seconds end
      end
    end
  end
  return worst, soonest
end

---@param ship Entity
---@return Entity?
local function quarry(ship)
  local enemy, range = game.nearest("enemy", ship)
  if enemy and enemy:has("armoured") then enemy = game.nearest("boss", ship) end
  local rock, rock_range = game.nearest("rock", ship)
  if enemy and enemy.solid and (not rock or range < rock_range + 150) then return enemy end
  return rock
end

-- Presses the keys that turn `ship` toward `angle`. A mod that changes how ships turn can correct for it here.
game.rule("autopilot_turn", function(args)
  local turn = vector.turn(args.ship.angle, args.angle)
  local step = game.get("ship.turn_rate") * game.dt
  if math.abs(turn) > step / 2 then game.press(turn < 0 and "left" or "right") end
end)

---Turns toward an angle, and returns how far off it still is.
---@param ship Entity
---@param angle number
---@return number
function autopilot.turn_to(ship, angle)
  game.call("autopilot_turn", { ship = ship, angle = angle })
  return math.abs(vector.turn(ship.angle, angle))
end

---@param ship Entity
---@param angle number
---@param speed number
local function fly(ship, angle, speed)
  local vx, vy = vector.polar(angle, speed)
  local dx, dy = vx - ship.vx, vy - ship.vy
  if autopilot.turn_to(ship, math.atan(dy, dx)) < 0.5 and vector.length(dx, dy) > 25 then game.press("thrust") end
end

---@param ship Entity
---@param target Entity
---@param urgent boolean
local function attack(ship, target, urgent)
  local inherit, distance = game.get("bullet.inherit"), game.distance(ship, target)
  local angle, seconds = steer.intercept(ship, target, game.get("bullet.speed"), ship.vx * inherit, ship.vy * inherit)
  local off = autopilot.turn_to(ship, angle + tune.miss * (2 * glance(target, 1) - 1))
  local in_range = seconds < game.get("bullet.life")
  local on_target = off < math.max(0.05, target.radius * target.scale / math.max(1, distance))
  if on_target and in_range and game.time * tune.taps % 1 < 0.5 then game.press("fire") end
  local far = distance > 320 or not in_range
  if far and not urgent and off < 0.4 and steer.speed(ship) < 150 then game.press("thrust") end
end

---@param ship Entity
---@param danger Entity
---@param seconds number Until it is hit.
local function defend(ship, danger, seconds)
  local data = ship.data
  if seconds > 0.3 or glance(danger, 2) >= tune.reflex or (data.grace or 0) > 0.2 then return end
  game.press((data.shield_energy or 1) > 0.04 and "shield" or "hyperspace")
end

-- Shoots what is about to hit it, sidesteps what it cannot shoot, fetches power-ups, and otherwise hunts.
game.on("autopilot", "fly_autopilot", function(player)
  local ship = players.ship(player)
  if not ship or ship:has("away") then return end
  local danger, seconds = threat(ship)
  if danger then
    defend(ship, danger, seconds)
    if not (danger:has("enemy_shot") or danger:has("armoured") or danger:has("boss")) then
      return attack(ship, danger, true)
    end
    local course = steer.course(danger)
    return fly(ship, course + (vector.turn(course, ship.angle) < 0 and -1 or 1) * math.pi / 2, 200)
  end
  local pickup, target = game.nearest("powerup", ship, 330), quarry(ship)
  if pickup and not (target and game.distance(ship, target) < 130) then
    fly(ship, steer.bearing(ship, pickup), 150)
  elseif target then
    attack(ship, target, false)
  end
end)

return autopilot
