-- Every hit answers with particles and a touch of shake.
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("explosion", {
  shake = { default = 1, min = 0, max = 5, help = "How hard explosions shake the view" },
  size = { default = 1, min = 0.1, max = 5, help = "How large they are" },
})

local DEBRIS = { life = { 0.5, 1.3 }, speed = { 35, 120 } }
local SLOW_DEBRIS = { life = { 1.2, 2.2 }, speed = { 25, 80 } }

game.define("particles", "sparks", {
  count = 22, life = { 0.25, 0.65 }, speed = { 120, 440 }, drag = 3.5, shape = "streak", size = { 2, 1 }, layer = 3,
  colors = { "#ffffff", "#ffffffc0", "#ffffff00" },
})
game.define("particles", "dust", {
  count = 40, life = { 0.6, 1.6 }, speed = { 20, 170 }, radius = 20, drag = 1.8, size = { 2.6, 1 }, layer = 1,
})
game.define("particles", "glare", {
  count = 1, life = 0.22, speed = 0, shape = "puff", size = { 90, 130 }, colors = { "#ffffff90", "#ffffff00" },
  layer = 3,
})
game.define("particles", "ring", {
  count = 1, life = 0.4, speed = 0, shape = "ring", size = { 10, 120 }, colors = { "#ffffffc0", "#ffffff00" },
})
game.define("particles", "fire", {
  count = 28, life = { 0.3, 0.9 }, speed = { 20, 160 }, radius = 8, drag = 3, shape = "puff", size = { 16, 38 },
  colors = { "#fff6d0c0", "#ffa030a0", "#d0301060", "#40080000" },
})
game.define("particles", "smoke", {
  count = 12, life = { 1, 2.2 }, speed = { 8, 50 }, radius = 10, drag = 1, shape = "puff", size = { 16, 52 },
  colors = { "#50586800", "#50586850", "#30343c00" }, blend = "alpha", layer = -2,
})

game.define("event", "aftershock", { help = "(burst) One of the blasts that follow the end of a boss." })

---@param target Entity
---@param scale number
---@param color? Color
---@return Burst
local function at(target, scale, color)
  return { x = target.x, y = target.y, vx = target.vx * 0.3, vy = target.vy * 0.3, scale = scale, color = color }
end

---@param target Entity
local function aftershocks(target)
  for blast = 1, 7 do
    local burst = at(target, 1.3 * tune.size)
    local x, y = vector.polar(blast * 2.4, target.radius * (0.4 + blast / 10))
    burst.x, burst.y = burst.x + x, burst.y + y
    game.after(blast * 0.12, "aftershock", burst)
  end
end

-- Shows the end of `target`: rocks burst in their own colours, and machines in debris, fire and smoke.
game.rule("explode", function(args)
  local target = args.target
  local scale = tune.size * vector.clamp(target.radius * target.scale / (target:has("rock") and 42 or 26), 0.65, 2.2)
  local is_ship, is_boss = target:has("ship"), target:has("boss")
  game.shatter(target, (is_ship or is_boss) and SLOW_DEBRIS or DEBRIS)
  local burst = at(target, is_ship and 1.7 * tune.size or scale, target.color)
  game.burst("glare", burst)
  game.burst("sparks", burst)
  game.burst("dust", burst)
  if not target:has("rock") then
    game.burst("ring", burst)
    burst.color = nil
    game.burst("fire", burst)
    game.burst("smoke", burst)
  end
  if is_ship or is_boss then game.flash(is_ship and "#ff504030" or "#ffe9d030", 0.35) end
  if is_boss then aftershocks(target) end
  game.shake(tune.shake * ((is_ship or is_boss) and 13 or 2.4 * scale))
end)

-- Keeps a fallen boss burning for a moment.
game.on("aftershock", "show_aftershock", function(burst)
  game.burst("fire", burst)
  game.burst("sparks", burst)
  game.burst("ring", burst)
  game.shake(6 * tune.shake)
end)

---@param target Entity
---@param by Entity?
local function strike_sparks(target, by)
  local burst = at(target, 0.55, target.color)
  if by and by.alive then
    local reach = math.min(game.distance(target, by), target.radius * target.scale + 8)
    local x, y = vector.polar(steer.bearing(target, by), reach)
    burst.x, burst.y = target.x + x, target.y + y
  end
  game.burst("sparks", burst)
  game.shake(1.2 * tune.shake)
end

-- Sparks fly from a hit that is survived.
game.on("hurt", "show_hurt", strike_sparks)

-- Sparks fly from a shield or from armour.
game.on("deflected", "show_deflection", strike_sparks)

---@param entity Entity
local function ripple(entity)
  local burst = { x = entity.x, y = entity.y, color = entity.color, scale = math.max(0.7, entity.radius / 30) }
  game.burst("ring", burst)
  game.burst("glare", burst)
end

-- A ripple marks a new ship.
game.on("launched", "show_launch", ripple)

-- A ripple marks where a ship left for hyperspace.
game.on("jumped", "show_jump", ripple)

-- A ripple marks where it came back.
game.on("reentered", "show_reentry", ripple)

-- A ripple marks an enemy's arrival.
game.on("arrived", "show_arrival", ripple)

-- A ripple marks a pickup.
game.on("collected", "show_pickup", ripple)

-- A ripple marks an enemy that leaves unharmed.
game.on("destroy", "show_departure", function(entity)
  if entity:has("enemy") and not entity.data.dying then ripple(entity) end
end)
