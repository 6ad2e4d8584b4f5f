-- Behaviours that move and turn. Those that hunt go for the nearest entity with the tag `target`.
local choose = require "choose"
local steer = require "steer"
local vector = require "vector"

game.define("behaviour", "chase", {
  help = "Flies at a steady speed, and bends its course toward the target",
  settings = { target = "ship", speed = 100, turn_rate = 1 },
  others = {},
  tick = function(entity, own, dt)
    local speed = vector.approach(steer.speed(entity), own.speed, 4 * math.max(own.speed, 100) * dt)
    entity.vx, entity.vy = vector.polar(steer.course(entity), speed)
    local target = game.nearest(own.target, entity)
    if target then steer.bend(entity, target, own.turn_rate * dt) end
  end,
})

game.define("behaviour", "weave", {
  help = "Snakes by swinging its course `swing` radians to each side, once in each `period`",
  settings = { swing = 0.9, period = 1.6, phase = 0 },
  others = {},
  tick = function(entity, own, dt)
    local before = math.sin(own.phase)
    own.phase = (own.phase + vector.TURN * dt / math.max(own.period, dt)) % vector.TURN
    entity.vx, entity.vy = vector.rotate(entity.vx, entity.vy, own.swing * (math.sin(own.phase) - before))
  end,
})

game.define("behaviour", "zigzag", {
  help = "Follows a jagged path: about `every` seconds it goes straight on, or `swing` radians to either side",
  settings = { every = 1.2, swing = 0.7 },
  others = { "wait", "side" },
  tick = function(entity, own, dt)
    own.wait = (own.wait or own.every) - dt
    if own.wait > 0 then return end
    local side = own.swing * math.random(-1, 1)
    entity.vx, entity.vy = vector.rotate(entity.vx, entity.vy, side - (own.side or 0))
    own.side, own.wait = side, own.every * game.random(0.6, 1.4)
  end,
})

game.define("behaviour", "wander", {
  help = "Roams at a steady speed in slow, random curves",
  settings = { speed = 60, turn_rate = 0.8, every = 2 },
  others = { "wait", "turning" },
  tick = function(entity, own, dt)
    own.wait = (own.wait or 0) - dt
    if own.wait <= 0 then own.wait, own.turning = own.every, game.random(-1, 1) end
    entity.vx, entity.vy = vector.polar(steer.course(entity) + own.turning * own.turn_rate * dt, own.speed)
  end,
})

game.define("behaviour", "swarm", {
  help = "Hunts as a flock: drawn to the target, and kept `spacing` from the nearest of its own type",
  settings = { target = "ship", speed = 140, acceleration = 200, spacing = 36 },
  others = {},
  tick = function(entity, own, dt)
    local push = own.acceleration * dt
    local target = game.nearest(own.target, entity)
    if target then steer.toward(entity, target, push) end
    local mate, gap = game.nearest(entity.type, entity, 4 * own.spacing)
    if mate then steer.toward(entity, mate, gap < own.spacing and -2.5 * push or 0.3 * push) end
    steer.limit(entity, own.speed)
  end,
})

game.define("behaviour", "circle", {
  help = "Keeps `distance` from the target, and sidles round it",
  settings = { target = "ship", distance = 260, speed = 80, acceleration = 140 },
  others = { "side" },
  tick = function(entity, own, dt)
    local target, gap = game.nearest(own.target, entity)
    if not target then return end
    own.side = own.side or choose.sign()
    local inward = vector.clamp((gap - own.distance) / 60, -1, 1)
    local angle = steer.bearing(entity, target) + own.side * (1 - inward) * math.pi / 2
    steer.push(entity, angle, own.acceleration * dt)
    steer.limit(entity, own.speed)
  end,
})

game.define("behaviour", "face", {
  help = "Turns to face the target",
  settings = { target = "ship", turn_rate = 3 },
  others = {},
  tick = function(entity, own, dt)
    local target = game.nearest(own.target, entity)
    if target then steer.face(entity, target, own.turn_rate * dt) end
  end,
})

game.define("behaviour", "align", {
  help = "Points the way that it is moving",
  tick = function(entity)
    entity.angle = entity.angle + vector.turn(entity.angle, steer.course(entity))
  end,
})
