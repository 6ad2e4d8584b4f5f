-- The player: a ball like any other, which follows the mouse, or the keys or stick if those were used last.
local balls = require "look.balls"
local vector = require "lib:vector"

local tune = game.tunables("sun", {
  speed = { default = 520, min = 50, max = 2000, help = "Its top speed" },
  grip = { default = 14, min = 1, max = 60, help = "How quickly it changes course" },
  health = { default = 100, min = 1, max = 10000, help = "What it starts with" },
  grace = { default = 0.7, min = 0, max = 10, help = "Seconds of safety after it is hurt" },
  graze = { default = 3, min = 0, max = 100, help = "Less damage than this is ignored" },
  repair = { default = 12, min = 0, max = 10000, help = "Health given back after each wave" },
})

-- It slows within this distance of its goal.
local BRAKING = 85

local state = game.state { by_pointer = true }

game.define("entity", "sun", {
  help = "The player",
  tags = { "ball", "sun" },
  radius = 16, mass = 2, color = "#ffc247", layer = 4,
  data = { hp = 100, armour = 0.92, behaviours = { "orbital:solid", "orbital:damageable" } },
  draw = balls.sun,
})

-- Puts the sun in the middle.
game.on("start", "rise", function()
  game.spawn("sun", { x = game.width / 2, y = game.height / 2, data = { hp = tune.health } })
end)

---@param sun Entity
---@return number x
---@return number y
local function goal(sun)
  local x, y = game.pointer()
  local across, down = game.axis("left", "right"), game.axis("up", "down")
  if x ~= state.pointer_x or y ~= state.pointer_y then state.by_pointer = true end
  if across ~= 0 or down ~= 0 then state.by_pointer = false end
  state.pointer_x, state.pointer_y = x, y
  if state.by_pointer then return x, y end
  return sun.x + across * BRAKING, sun.y + down * BRAKING
end

-- Steers the sun toward its goal, stopping short of the walls.
game.on("tick", "steer_sun", function(dt)
  local sun = game.first("sun")
  if not sun then return end
  local x, y = goal(sun)
  local margin = 2 * sun.radius
  local dx = vector.clamp(x, margin, game.width - margin) - sun.x
  local dy = vector.clamp(y, margin, game.height - margin) - sun.y
  local vx, vy = vector.resize(dx, dy, tune.speed * math.min(1, vector.length(dx, dy) / BRAKING))
  sun.vx, sun.vy = vector.lerp(sun.vx, vx, tune.grip * dt), vector.lerp(sun.vy, vy, tune.grip * dt)
end)

-- The sun ignores a graze, and anything that comes just after a hit.
game.wrap("damage", function(inner, args)
  if not args.target:has("sun") then return inner(args) end
  local safe = game.time < (args.target.data.hurt_at or -math.huge) + tune.grace
  if not safe and args.amount >= tune.graze then inner(args) end
end)

-- Clearing a wave mends the sun a little.
game.on("wave_cleared", "repair_sun", function()
  for sun in game.each("sun") do sun.data.hp = math.min(sun.data.full_hp, sun.data.hp + tune.repair) end
end)
