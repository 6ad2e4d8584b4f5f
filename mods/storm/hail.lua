-- Hail: rocks so small that a ship survives a few, and so many that each must be cheap to keep and to destroy.
local choose = require "lib:choose"
local outline = require "lib:outline"
local powerups = require "lib:powerups"

local tune = game.tunables("hail", {
  points = { default = 2, min = 0, max = 1000, integer = true, help = "Points for each" },
  wear = { default = 0.12, min = 0, max = 1, help = "The share of the shield that a hit takes" },
  strays = { default = 0.012, min = 0, max = 1, help = "The share that cuts through the eye" },
})

local state = game.state { hail_is_slow = false }

local TINTS = {
  { "#58d8ff", "#3a9cf0", "#b4f0ff", "#2a68c8" },
  { "#b080ff", "#7c58f0", "#e0c4ff", "#5a40c0" },
  { "#48f0c8", "#22b0a8", "#b0ffe8", "#1c8090" },
}

-- Equal outlines are one shape in the engine, so these few serve them all.
local SHAPES = {}
for seed = 1, 32 do
  local size = 2.5 + 6.5 * (seed / 32) * (seed / 32) * (seed / 32)
  SHAPES[seed] = outline.rock({ granularity = 6, min_radius = 0.7, max_radius = 1.2, min_vary = 20, max_vary = 80 },
    seed, size)
end

game.define("entity", "hail", {
  help = "A small rock that the wind carries",
  tags = { "rock", "hail", "asteroids:self_slowing" },
  polygon = SHAPES[1],
  confined = false,
  line_width = 1.3,
  layer = -1,
})
game.define("entity", "stray", {
  help = "Hail that the wall of the eye does not hold back",
  tags = { "rock", "hail", "asteroids:self_slowing" },
  polygon = SHAPES[#SHAPES],
  confined = false,
  color = "#ffc060",
  fill = "#c04a10",
  line_width = 2,
  layer = 1,
})
game.define("particles", "chips", {
  count = 7, life = { 0.25, 0.8 }, speed = { 40, 260 }, drag = 3, shape = "streak", size = { 1.8, 1 },
})
game.define("sound", "chip", {
  wave = "noise", frequency = 5000, lowpass = { 5000, 600 }, duration = 0.07, decay = 2, volume = 0.1, vary = 0.3,
})

---@class storm.hail
local hail = { ARMS = #TINTS }

---@param x number
---@param y number
---@param arm integer Which arm of the spiral it belongs to, for its colour.
---@return Entity
function hail.spawn(x, y, arm)
  local spin = game.random(-3, 3)
  if choose.chance(tune.strays) then return game.spawn("stray", { x = x, y = y, spin = spin }) end
  return game.spawn("hail", { x = x, y = y, spin = spin, polygon = choose.any(SHAPES), color = choose.any(TINTS[arm]) })
end

game.wrap("asteroids:points", function(inner, args)
  return args.target:has("hail") and tune.points or inner(args)
end)

-- The default game would size it against the boulders, and split it if those were small.
game.wrap("asteroids:split", function(inner, args)
  if not (args.rock.alive and args.rock:has("hail")) then return inner(args) end
  args.rock:destroy()
  return {}
end)

game.wrap("asteroids:explode", function(inner, args)
  local target = args.target
  if not target:has("hail") then return inner(args) end
  -- Lightning breaks a thousand in a second, and its glare would hide their chips.
  local count = game.count("storm:bolt") > 0 and 2 or nil
  game.burst("chips", {
    x = target.x, y = target.y, vx = target.vx, vy = target.vy, color = target.color, count = count,
  })
end)

game.wrap("asteroids:play_explosion", function(inner, target, by)
  if target:has("hail") then game.sound("chip", target) else inner(target, by) end
end)

game.wrap("asteroids:show_points", function(inner, player, points, target)
  if not target:has("hail") then inner(player, points, target) end
end)

-- Hail breaks on the shield and wears it down. Only a ship with none left is harmed.
game.wrap("asteroids:ram", function(inner, args)
  local ship, other = args.ship, args.other
  local energy = ship.data.shield_energy or 1
  if not other:has("hail") or not ship.data.shielded and energy < tune.wear then return inner(args) end
  if not ship.data.shielded then
    ship.data.shield_energy = energy - tune.wear
    game.emit("asteroids:deflected", ship, other)
  end
  game.call("asteroids:damage", { target = other })
end)

-- Slows all the hail at once, where the default game would take each piece in turn.
game.on("tick", "slow_hail", function()
  local is_slow = powerups.anyone("asteroids:slow_time")
  if is_slow or state.hail_is_slow then
    game.set_each("hail", "time_scale", is_slow and game.get("powerup.slow_time_scale") or 1)
  end
  state.hail_is_slow = is_slow
end)

-- Boulders plough through it.
game.contact("asteroids:rock", "hail", "plough", game.bounce)

return hail
