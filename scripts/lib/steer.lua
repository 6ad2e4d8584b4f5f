-- Pushing, turning and aiming. Directions take the shortest way, across the edges if the field wraps.
local vector = require "vector"

---@class lib.steer
local steer = {}

---Adds `amount` to an entity's velocity, along an angle.
---@param entity Entity
---@param angle number
---@param amount number
function steer.push(entity, angle, amount)
  local x, y = vector.polar(angle, amount)
  entity.vx, entity.vy = entity.vx + x, entity.vy + y
end

---Adds `amount` to an entity's velocity, toward a target.
---@param entity Entity
---@param target Place
---@param amount number
function steer.toward(entity, target, amount)
  local dx, dy = game.offset(entity, target)
  local x, y = vector.resize(dx, dy, amount)
  entity.vx, entity.vy = entity.vx + x, entity.vy + y
end

---Adds `amount` to an entity's velocity, away from a target.
---@param entity Entity
---@param target Place
---@param amount number
function steer.away(entity, target, amount)
  steer.toward(entity, target, -amount)
end

---@param entity Entity
---@return number
function steer.speed(entity)
  return vector.length(entity.vx, entity.vy)
end

---The angle that an entity is moving along; when at rest, the angle that it faces.
---@param entity Entity
---@return number
function steer.course(entity)
  local vx, vy = entity.vx, entity.vy
  if vx == 0 and vy == 0 then return entity.angle end
  return math.atan(vy, vx)
end

---Slows an entity that is faster than `speed`.
---@param entity Entity
---@param speed number
function steer.limit(entity, speed)
  if steer.speed(entity) > speed then entity.vx, entity.vy = vector.resize(entity.vx, entity.vy, speed) end
end

---The angle from one place to another.
---@param from Place
---@param to Place
---@return number
function steer.bearing(from, to)
  local dx, dy = game.offset(from, to)
  return math.atan(dy, dx)
end

---Turns an entity to face a target, by at most `most` radians.
---@param entity Entity
---@param target Place
---@param most number
function steer.face(entity, target, most)
  entity.angle = entity.angle + vector.clamp(vector.turn(entity.angle, steer.bearing(entity, target)), -most, most)
end

---Bends an entity's course toward a target by at most `most` radians, and keeps its speed.
---@param entity Entity
---@param target Place
---@param most number
function steer.bend(entity, target, most)
  local turn = vector.turn(steer.course(entity), steer.bearing(entity, target))
  entity.vx, entity.vy = vector.rotate(entity.vx, entity.vy, vector.clamp(turn, -most, most))
end

---Where to shoot so as to hit a moving target. If the shot can never catch it, straight at it.
---@param from Place
---@param target Entity
---@param speed number The shot's own speed.
---@param vx? number A velocity that the shot inherits.
---@param vy? number
---@return number angle
---@return number seconds How long the shot will fly; `math.huge` if it cannot catch up.
function steer.intercept(from, target, speed, vx, vy)
  local dx, dy = game.offset(from, target)
  local ux, uy = target.vx - (vx or 0), target.vy - (vy or 0)
  local along, squared = dx * ux + dy * uy, dx * dx + dy * dy
  local discriminant = along * along + (speed * speed - ux * ux - uy * uy) * squared
  local closing = discriminant >= 0 and math.sqrt(discriminant) - along or 0
  if closing <= 0 then return math.atan(dy, dx), squared == 0 and 0 or math.huge end
  local seconds = squared / closing
  return math.atan(dy + uy * seconds, dx + ux * seconds), seconds
end

---When two entities will be nearest if both hold their course, and how far apart their centres will then be.
---@param a Entity
---@param b Entity
---@return number seconds 0 if they are parting.
---@return number distance
function steer.closest_approach(a, b)
  local dx, dy = game.offset(a, b)
  local ux, uy = b.vx - a.vx, b.vy - a.vy
  local squared = ux * ux + uy * uy
  local seconds = squared > 0 and math.max(0, -(dx * ux + dy * uy) / squared) or 0
  return seconds, vector.length(dx + ux * seconds, dy + uy * seconds)
end

return steer
