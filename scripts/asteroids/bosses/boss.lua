-- What bosses share. A boss is an enemy tagged `boss`, whose data names its `label` and the `timeline` that it plays.
local places = require "lib:places"
local steer = require "lib:steer"
local timeline = require "lib:timeline"
local tunable = require "lib:tunable"
local waves = require "waves.current"

local tune = game.tunables("boss", {
  warning = { default = 2.6, min = 0, max = 20, help = "Seconds of warning before a boss appears" },
  toughening = { default = 0.05, min = 0, max = 2, help = "How many more hit points it has in each wave, as a share" },
  shot_speed = { default = 175, min = 10, max = 2000, help = "How fast its shots fly" },
})

---@class asteroids.boss
local boss = {}

---Whether it has lost half of its hit points.
---@param entity Entity
---@return boolean
function boss.enraged(entity)
  return entity.data.hp <= entity.data.full_hp / 2
end

---Fires a fan of shots.
---@param from Entity
---@param count integer
---@param fan number Radians between neighbours.
---@param angle? number Default: at the nearest ship.
function boss.fire(from, count, fan, angle)
  local ship = game.nearest("ship", from)
  if not ship then return end
  game.call("lib:volley", {
    from = from, shot = "asteroids:enemy_shot", speed = tune.shot_speed, count = count, fan = fan,
    angle = angle or steer.bearing(from, ship),
  })
end

---A timeline's `during`: lights the boss's core as a warning, through `data.wait`.
---@param entity Entity
---@param _ number
---@param progress number
function boss.wind_up(entity, _, progress)
  entity.data.wait = progress < 1 and 0.5 * (1 - progress) or nil
end

-- Brings in the boss of `type`, well away from the ships and toughened for the wave, and returns it.
game.rule("send_boss", function(args)
  if not game.definition("entity", args.type) then return nil end
  local place = places.clear_of("ship", 380, places.anywhere, 140)
  local entity = game.call("send_enemy", { type = args.type, x = place.x, y = place.y, warning = tune.warning })
  if not (entity and entity.alive) then return nil end
  local data = entity.data
  data.hp = math.ceil(tunable.number(data.hp or 1) * (1 + tune.toughening * waves.current().number))
  data.full_hp = data.hp
  return entity
end)

-- Notes each new boss's full health, and starts its timeline.
game.on("spawn", "wake_boss", function(entity)
  if not (entity.alive and entity:has("boss")) then return end
  local data = entity.data
  data.hp = tunable.number(data.hp or 1)
  data.full_hp = data.hp
  if data.timeline then timeline.start(data.timeline, entity) end
end)

-- Whatever has a boss as its `data.master` goes with it.
game.on("destroy", "dismiss_minions", function(entity)
  if not entity:has("boss") then return end
  for enemy in game.each("enemy") do
    if enemy.data.master == entity then game.call("kill", { target = enemy }) end
  end
end)

return boss
