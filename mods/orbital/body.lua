-- Everything is a ball, and these behaviours say what sort. Take one from `data.behaviours` in play, and it stops.
-- A ball's data may also have `hp`, `armour` (the share of damage that it ignores) and `sting`.
local behaviours = require "lib:behaviours"

local tune = game.tunables("impact", {
  harmless = { default = 150, min = 0, max = 5000, help = "An impulse (mass times change of speed) that does no harm" },
  damage = { default = 0.1, min = 0, max = 10, help = "Damage for each unit of impulse past that" },
  wall = { default = 0.35, min = 0, max = 5, help = "How hard the walls are, against a ball" },
  daze = { default = 0.9, min = 0, max = 10, help = "Seconds that an enemy tumbles after a hit or a throw" },
})

game.define("behaviour", "solid", { help = "Bounces off other solid balls" })
game.define("behaviour", "capturable", { help = "The beam can hold it" })
game.define("behaviour", "damageable", { help = "Loses `data.hp` by the force of each impact" })
game.define("behaviour", "spiked", { help = "Does `data.sting` more damage to the sun, unless it is dazed" })
game.define("behaviour", "brittle", { help = "Bursts on touching anything" })

---@class orbital.body
local body = {}

---@param ball Entity
---@param name string One of the behaviours above.
---@return boolean
function body.is(ball, name)
  return behaviours.has(ball, "orbital:" .. name)
end

---Leaves a ball to momentum alone for a moment.
---@param ball Entity
function body.daze(ball)
  ball:tag("dazed")
  ball.data.dazed_until = game.time + tune.daze
  behaviours.pause(ball)
end

-- Brings dazed balls round.
game.on("tick", "wake", function()
  for ball in game.each("dazed") do
    if game.time >= ball.data.dazed_until and not ball:has("held") then
      ball:untag("dazed")
      ball:untag("flung")
      behaviours.resume(ball)
    end
  end
end)

-- Notes each new ball's health, so that its wear can be shown.
game.on("spawn", "note_full_health", function(ball)
  if ball.alive and ball:has("ball") then ball.data.full_hp = ball.data.full_hp or ball.data.hp end
end)

-- Takes `amount` from the health of `target`, and destroys it at none. `by` may be nil.
game.rule("damage", function(args)
  local target, data = args.target, args.target.data
  if not (target.alive and body.is(target, "damageable")) or (data.hp or 0) <= 0 or args.amount <= 0 then return end
  data.hp, data.hurt_at = math.max(0, data.hp - args.amount), game.time
  if data.hp > 0 then return game.emit("hurt", target, args.amount) end
  game.emit("destroyed", target, args.by)
  target:destroy()
end)

-- The damage that an `impulse` does to `target`. `by` is nil for a wall.
game.rule("impact_damage", function(args)
  local target, by = args.target, args.by
  local friendly = by and by:has("held") and (target:has("held") or target:has("sun"))
  if friendly then return 0 end
  local amount = math.max(0, args.impulse - tune.harmless) * tune.damage * (1 - (target.data.armour or 0))
  local stung = by and target:has("sun") and body.is(by, "spiked") and not by:has("dazed")
  return stung and amount + (by.data.sting or 0) or amount
end)

---@param target Entity
---@param by Entity?
---@param impulse number
local function suffer(target, by, impulse)
  game.call("damage", {
    target = target, by = by, amount = game.call("impact_damage", { target = target, by = by, impulse = impulse }),
  })
  if impulse > 0 and body.is(target, "brittle") then target:destroy() end
end

-- Solid balls are pushed apart and bounce, and each is damaged by the force of it.
game.contact("ball", "ball", "collide", function(a, b, hit)
  if not (body.is(a, "solid") and body.is(b, "solid")) then return end
  local place = { x = hit.x, y = hit.y }
  local impulse = game.bounce(a, b)
  game.emit("struck", place, impulse)
  suffer(a, b, impulse)
  suffer(b, a, impulse)
end)

-- The engine bounces balls off the walls, and that hurts too.
game.on("wall", "hit_wall", function(ball, nx, ny, impulse)
  if not ball:has("ball") then return end
  game.emit("struck", { x = ball.x - nx * ball.radius, y = ball.y - ny * ball.radius }, impulse * tune.wall)
  suffer(ball, nil, impulse * tune.wall)
end)

-- A hurt enemy tumbles, and may knock into others. A boss does not.
game.on("hurt", "daze_enemy", function(ball)
  if ball:has("enemy") and not ball:has("boss") then body.daze(ball) end
end)

return body
