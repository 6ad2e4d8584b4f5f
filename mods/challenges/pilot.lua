-- Parts for a challenge's `pilot`. It has only a keyboard, and `challenges.clumsiness` makes it more like a person.
local attempt = require "attempt"
local autopilot = require "asteroids:autopilot"
local choose = require "lib:choose"
local players = require "asteroids:players"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("challenges", {
  clumsiness = { default = 0, min = 0, max = 1, help = "At 1 the autopilot dozes half the time, and aims 0.2 rad off" },
})

local GLANCE_TICKS, TAP_TICKS = 18, 12
local HEADINGS, LOOKS, LOOK_TIME, SIGHT, SAFE_GAP = 12, 7, 0.16, 330, 45

local pilot = {}

---A number from 0 to 1 that holds for one glance.
---@param purpose integer
---@return number
local function glance(purpose)
  return choose.seeded(2 * game.seed + purpose, select(2, attempt.current()).run.ticks // GLANCE_TICKS)
end

---Turns toward an angle, and returns how far off it believes that it is.
---@param ship Entity
---@param angle number
---@return number
function pilot.face(ship, angle)
  return autopilot.turn_to(ship, angle + 0.2 * tune.clumsiness * (2 * glance(1) - 1))
end

---Taps fire, five times a second.
function pilot.tap()
  if select(2, attempt.current()).run.ticks % TAP_TICKS == 0 then game.press("fire") end
end

---Leads a target, and returns whether a shot would hit it.
---@param ship Entity
---@param target Entity
---@return boolean
function pilot.aim(ship, target)
  local inherit = game.get("bullet.inherit")
  local angle, seconds = steer.intercept(ship, target, game.get("bullet.speed"), ship.vx * inherit, ship.vy * inherit)
  local width = 0.7 * target.radius * target.scale / math.max(1, game.distance(ship, target))
  return pilot.face(ship, angle) < math.max(0.04, width) and seconds < game.get("bullet.life")
end

---@param ship Entity
---@param target Entity?
function pilot.shoot(ship, target)
  if not target then return end
  if pilot.aim(ship, target) then pilot.tap() end
  if game.distance(ship, target) > 400 and steer.speed(ship) < 90 then game.press("thrust") end
end

---The push, as an angle and a size, that would have the ship fly at a place with this speed.
---@param ship Entity
---@param place Place
---@param speed number
---@return number angle
---@return number size
function pilot.correction(ship, place, speed)
  local vx, vy = vector.polar(steer.bearing(ship, place), speed)
  return math.atan(vy - ship.vy, vx - ship.vx), vector.length(vx - ship.vx, vy - ship.vy)
end

---@param ship Entity
---@param place Place?
---@param speed number
function pilot.fly(ship, place, speed)
  if not place then return end
  local angle, size = pilot.correction(ship, place, speed)
  if size > 14 and pilot.face(ship, angle) < 0.4 then game.press("thrust") end
end

---The least room that the ship would have, if it turned to `angle` and flew on, or with no angle coasted.
---@param ship Entity
---@param hazards Entity[]
---@param angle number?
---@return number
local function room(ship, hazards, angle)
  local delay = angle and math.abs(vector.turn(ship.angle, angle)) / game.get("ship.turn_rate") or 0
  local ax, ay = vector.polar(angle or 0, angle and 0.35 * game.get("ship.thrust") or 0)
  local least = math.huge
  for _, hazard in ipairs(hazards) do
    local dx, dy = game.offset(ship, hazard)
    for look = 1, LOOKS do
      local time = look * LOOK_TIME
      local pushed, coasted = math.max(0, time - delay) ^ 2, time * (1 - 0.3 * time)
      local x = hazard.vx * time - ship.vx * coasted - ax * pushed
      local y = hazard.vy * time - ship.vy * coasted - ay * pushed
      least = math.min(least, vector.length(dx + x, dy + y) - hazard.radius * hazard.scale + 12 * time)
    end
  end
  return least
end

---Gets out of the way of what has these tags, and returns whether it had to.
---@param ship Entity
---@param ... string
---@return boolean
function pilot.dodge(ship, ...)
  local hazards = {}
  for _, tag in ipairs { ... } do
    for _, hazard in ipairs(game.near(tag, ship, SIGHT)) do hazards[#hazards + 1] = hazard end
  end
  local best, most = nil, room(ship, hazards)
  if most > SAFE_GAP then return false end
  for heading = 1, HEADINGS do
    local angle = heading * vector.TURN / HEADINGS
    local gap = room(ship, hazards, angle)
    if gap > most then best, most = angle, gap end
  end
  if best and pilot.face(ship, best) < 0.35 then game.press("thrust") end
  return true
end

---Raises the shield if something with this tag is about to hit.
---@param ship Entity
---@param tag string
function pilot.guard(ship, tag)
  for _, hazard in ipairs(game.near(tag, ship, 160)) do
    local soon = { x = hazard.x + 0.15 * (hazard.vx - ship.vx), y = hazard.y + 0.15 * (hazard.vy - ship.vy) }
    local gap = math.min(game.distance(ship, soon), game.distance(ship, hazard)) - hazard.radius * hazard.scale
    if hazard.solid and gap < ship.radius + 4 then game.press("shield") end
  end
end

game.replace("asteroids:fly_autopilot", function(player)
  local ship, challenge, now = players.ship(player), attempt.current()
  if not (ship and challenge) or now.phase ~= "on" or glance(0) < tune.clumsiness / 2 then return end
  if challenge.pilot then return challenge.pilot(now.run, ship) end
  for _, tag in ipairs { "rock", "enemy", "enemy_shot" } do pilot.guard(ship, tag) end
  pilot.shoot(ship, game.nearest("enemy", ship) or game.nearest("rock", ship))
end)

return pilot
