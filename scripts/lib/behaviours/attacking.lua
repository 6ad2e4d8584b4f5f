-- Behaviours that attack. Each keeps the seconds until its next move in `wait`, so that drawing can give warning.
local steer = require "steer"
local vector = require "vector"

-- Sends `count` (default 1) entities of the type `shot` out of the entity `from`, at `speed` along `angle`, with
-- `fan` radians between neighbours.
game.rule("volley", function(args)
  local from, count = args.from, args.count or 1
  for i = 1, count do
    if not from.alive then return end
    local angle = args.angle + (i - (count + 1) / 2) * (args.fan or 0)
    local x, y = vector.polar(angle, from.radius * from.scale)
    local vx, vy = vector.polar(angle, args.speed)
    game.spawn(args.shot, { x = from.x + x, y = from.y + y, vx = vx, vy = vy, angle = angle })
  end
end)

game.define("behaviour", "shoot", {
  help = "Fires `shot`, a full type name, at the target, up to `miss` radians off. `aim` may name a rule that takes "
    .. "`{ shooter, target }` and returns the angle",
  settings = { target = "ship", every = 2, speed = 220, miss = 0, count = 1, fan = 0.2, range = 2000 },
  others = { "shot", "aim", "wait" },
  tick = function(entity, own, dt)
    if not own.shot then error(entity.type .. " needs data.shoot.shot, the full name of the type that it fires", 0) end
    own.wait = (own.wait or own.every) - dt
    if own.wait > 0 then return end
    own.wait = own.every
    local target = game.nearest(own.target, entity, own.range)
    if not target then return end
    local angle = own.aim and game.call(own.aim, { shooter = entity, target = target }) or steer.bearing(entity, target)
    game.call("volley", {
      from = entity,
      shot = own.shot,
      angle = angle + game.random(-own.miss, own.miss),
      speed = own.speed,
      count = own.count,
      fan = own.fan,
    })
  end,
})

game.define("behaviour", "lay", {
  help = "Leaves `egg`, a full type name, behind it, while there are fewer than `limit` on the field",
  settings = { every = 3, limit = 8 },
  others = { "egg", "wait" },
  tick = function(entity, own, dt)
    if not own.egg then error(entity.type .. " needs data.lay.egg, the full name of the type that it leaves", 0) end
    own.wait = (own.wait or own.every) - dt
    if own.wait > 0 then return end
    own.wait = own.every
    if game.count(own.egg) < own.limit then game.spawn(own.egg, { x = entity.x, y = entity.y }) end
  end,
})

local NEXT_STAGE = { aim = "lock", lock = "dash", dash = "aim" }

game.define("behaviour", "charge", {
  help = "Stops and turns to the target for `aim` seconds, holds still for `lock`, then rushes ahead for `dash`. "
    .. "`stage` says which",
  settings = { target = "ship", aim = 1.5, lock = 0.7, dash = 1, speed = 420, turn_rate = 4 },
  others = { "stage", "wait" },
  tick = function(entity, own, dt)
    own.stage, own.wait = own.stage or "aim", (own.wait or own.aim) - dt
    if own.wait <= 0 then
      own.stage = NEXT_STAGE[own.stage]
      own.wait = own[own.stage]
      if own.stage == "dash" then entity.vx, entity.vy = vector.polar(entity.angle, own.speed) end
    end
    if own.stage == "dash" then return end
    steer.limit(entity, steer.speed(entity) * math.max(0, 1 - 4 * dt))
    local target = own.stage == "aim" and game.nearest(own.target, entity)
    if target then steer.face(entity, target, own.turn_rate * dt) end
  end,
})
