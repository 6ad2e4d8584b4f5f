-- What cards are made of: shots, blasts, bolts and frost. A shot made here passes through all of its owner's cards,
-- which is how they combine.
local choose = require "lib:choose"
local steer = require "lib:steer"
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("voyage", {
  most_shots = { default = 140, min = 0, max = 2000, integer = true, help = "Cards add no shots beyond this many" },
  most_blasts = { default = 14, min = 0, max = 200, integer = true, help = "Nor blasts beyond this many" },
})

local BOLT_LIFE, CHILL, SEEK_EVERY = 0.22, 0.4, 3

local arms = {}

game.define("sound", "zap", { wave = "saw", frequency = { 2400, 500 }, duration = 0.09, volume = 0.1, vary = 0.2 })
game.define("sound", "beam", { wave = "saw", frequency = { 900, 70 }, duration = 0.3, lowpass = 3000, volume = 0.2 })

game.define("entity", "bolt", {
  help = "The trace of lightning or of a beam. `data.jag` is how crooked it is",
  solid = false, life = BOLT_LIFE, layer = 4,
  draw = function(bolt)
    local data, points, alpha = bolt.data, { 0, 0 }, bolt.life / BOLT_LIFE
    for joint = 1, 6 do
      points[2 * joint + 1] = data.length * joint / 6
      points[2 * joint + 2] = joint < 6 and data.jag * (2 * choose.seeded(bolt.id, joint) - 1) or 0
    end
    draw.path(points, { color = bolt.color, width = data.jag == 0 and 9 or 4, alpha = alpha * 0.45, blend = "add" })
    draw.path(points, { color = "#ffffff", width = 1.4, alpha = alpha })
  end,
})

---The nearest thing worth shooting, enemies first.
---@param from Place
---@param range number
---@return Entity?
function arms.target(from, range)
  local enemy = game.nearest("enemy", from, range)
  if enemy and enemy:has("armoured") then enemy = game.nearest("boss", from, range) end
  return enemy and enemy.solid and enemy or (game.nearest("rock", from, range))
end

---The rocks and enemies in play within `range`.
---@param from Place
---@param range number
---@return Entity[]
function arms.foes(from, range)
  local foes = game.near("rock", from, range)
  for _, enemy in ipairs(game.near("enemy", from, range)) do foes[#foes + 1] = enemy.solid and enemy or nil end
  return foes
end

---@param by Entity Its player gets the points.
---@param target Entity
---@param amount number
function arms.hurt(by, target, amount) game.call("asteroids:damage", { target = target, by = by, amount = amount }) end

---One more shot; nil if the field is full of them.
---@param ship Entity
---@param angle number
---@param from? Place Default: the ship's nose.
---@param power? number Multiplies its damage.
---@return Entity?
function arms.shot(ship, angle, from, power)
  if game.count("bullet") >= tune.most_shots then return nil end
  local shot = game.call("asteroids:fire", { ship = ship, angle = angle, from = from, extra = true })
  if not (shot and shot.alive) then return nil end
  shot.data.damage = (shot.data.damage or 1) * (power or 1)
  return shot
end

---Shots all round.
---@param ship Entity
---@param count integer
---@param from? Place
function arms.ring(ship, count, from)
  for index = 1, count do arms.shot(ship, ship.angle + index * vector.TURN / count, from) end
end

---A spreading ring that harms rocks and enemies, and wipes out their shots.
---@param ship Entity
---@param from Place
---@param reach number
---@param amount number
---@param color Color
function arms.blast(ship, from, reach, amount, color)
  if reach < 150 and game.count("asteroids:shockwave") >= tune.most_blasts then return end
  game.call("asteroids:shockwave", { from = from, by = ship, reach = reach, amount = amount, color = color })
end

---Lightning from a place to a target.
---@param ship Entity
---@param from Place
---@param target Entity
---@param amount number
function arms.zap(ship, from, target, amount)
  if game.count("voyage:bolt") < 4 then game.sound("zap", target) end
  game.spawn("bolt", { x = from.x, y = from.y, angle = steer.bearing(from, target), color = "#9db8ff",
    data = { length = game.distance(from, target), jag = 11 } })
  arms.hurt(ship, target, amount)
end

---A beam from the ship that harms everything along it.
---@param ship Entity
---@param length number
---@param amount number
---@param color Color
function arms.beam(ship, length, amount, color)
  game.sound("beam", ship)
  game.spawn("bolt", { x = ship.x, y = ship.y, angle = ship.angle, color = color, data = { length = length, jag = 0 } })
  for _, foe in ipairs(arms.foes(ship, length)) do
    local dx, dy = game.offset(ship, foe)
    local along, across = vector.rotate(dx, dy, -ship.angle)
    if along > 0 and math.abs(across) < foe.radius * foe.scale + 10 then arms.hurt(ship, foe, amount) end
  end
end

---Sends a shot along a new course, at the speed that it has.
---@param shot Entity
---@param angle number
function arms.redirect(shot, angle)
  shot.vx, shot.vy = vector.polar(angle, steer.speed(shot))
  shot.angle = angle
end

---Makes a shot steer toward targets.
---@param shot Entity
---@param turn_rate number
function arms.guide(shot, turn_rate)
  shot:tag("voyage:guided")
  shot.data.turn_rate = (shot.data.turn_rate or 0) + turn_rate
end

-- Steers guided shots, a third of them on each tick.
game.on("tick", "guide_shots", function(dt)
  for shot in game.each("voyage:guided") do
    local target = (shot.id + game.tick) % SEEK_EVERY == 0 and arms.target(shot, 230)
    if target then
      steer.bend(shot, target, shot.data.turn_rate * dt * SEEK_EVERY)
      shot.angle = steer.course(shot)
    end
  end
end)

-- The slow-time power-up keeps the pace to go back to in `usual_time_scale`.
---@param entity Entity
---@param pace number
local function set_pace(entity, pace)
  if entity.data.usual_time_scale then entity.data.usual_time_scale = pace else entity.time_scale = pace end
end

---Slows something for a while. Bosses and their parts shrug it off.
---@param entity Entity
---@param seconds number
function arms.chill(entity, seconds)
  if not entity.solid or entity:has("boss") or entity.data.master then return end
  entity:tag("voyage:chilled")
  entity.data.thaws = math.max(entity.data.thaws or 0, game.time + seconds)
  set_pace(entity, CHILL)
end

-- Lets chilled things go when their time is up.
game.on("tick", "thaw", function()
  for entity in game.each("voyage:chilled") do
    if game.time >= entity.data.thaws then
      entity:untag("voyage:chilled")
      set_pace(entity, 1)
    end
  end
end)

-- Rings what is chilled with frost.
game.on("draw", "draw_frost", function()
  local style = { color = "#bfefff", alpha = 0.3, width = 1 }
  for entity in game.each("voyage:chilled") do draw.circle(entity.x, entity.y, entity.radius + 4, style) end
end)

return arms
