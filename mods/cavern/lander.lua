-- The lander: its engine, fuel, hull and gun.
local art = require "look.art"
local cave = require "cave"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("lander", {
  thrust = { default = 270, min = 0, max = 1000, help = "Acceleration from the engine, with nothing in tow" },
  turn = { default = 3.8, min = 0.5, max = 12, help = "Radians a second" },
  burn = { default = 3, min = 0, max = 50, help = "Fuel used each second of thrust, from a tank of 100" },
  safe_speed = { default = 45, min = 0, max = 1000, help = "It can hit rock this fast unharmed" },
  crash = { default = 0.4, min = 0, max = 10, help = "Damage for each unit of speed past that, to a hull of 100" },
  damage = { default = 1, min = 0, max = 10, help = "Multiplies all damage to it" },
  stranded = { default = 5, min = 0, max = 60, help = "Seconds that it lasts with no fuel" },
  reload = { default = 0.18, min = 0.02, max = 5, help = "Seconds between shots" },
  assist = { default = 0.22, min = 0, max = 3, help = "Shots turn this many radians to meet a turret" },
})

local UP, BULLET_SPEED = -math.pi / 2, 640

game.define("entity", "lander", {
  help = "The player. It is `loose` in flight, and has a `pad` in its data while it stands on one",
  tags = { "lander" }, radius = 16, angle = UP, drag = 0.22, restitution = 0.35, layer = 5,
  color = "#eaf6ff", draw = art.lander,
  data = { fuel = 100, hull = 100, burning = 0, reloaded = 0, dry = 0, hurt_at = -1 },
})

game.define("entity", "bullet", {
  help = "The lander's shot", tags = { "missile" }, radius = 3, swept = true, life = 0.8, color = "#ffffff",
  draw = art.missile,
})

-- Takes `amount` from the hull of `lander`, and wrecks it when none is left.
game.rule("hurt", function(args)
  local lander, amount = args.lander, args.amount * tune.damage
  if not lander.alive or lander:has("leaving") or amount <= 0 then return end
  lander.data.hull, lander.data.hurt_at = math.max(0, lander.data.hull - amount), game.time
  game.emit("hurt", lander, amount)
  if lander.data.hull == 0 then game.call("wreck", { entity = lander }) end
end)

-- Destroys `entity`, with an explosion.
game.rule("wreck", function(args)
  game.emit("wrecked", args.entity)
  args.entity:destroy()
end)

-- The damage when `lander` hits rock at `speed`.
game.rule("crash", function(args)
  game.call("hurt", { lander = args.lander, amount = (args.speed - tune.safe_speed) * tune.crash })
end)

-- Fires from the nose of `lander`.
game.rule("fire", function(args)
  local lander = args.lander
  local angle, vx, vy = lander.angle, lander.vx, lander.vy
  for _, turret in ipairs(game.near("turret", lander, BULLET_SPEED)) do
    local aim = steer.intercept(lander, turret, BULLET_SPEED, vx, vy)
    if math.abs(vector.turn(lander.angle, aim)) < tune.assist and cave.in_sight(lander, turret) then angle = aim end
  end
  local x, y = vector.polar(lander.angle, lander.radius)
  local bullet = game.spawn("bullet", { x = lander.x + x, y = lander.y + y, vx = vx, vy = vy, angle = angle })
  steer.push(bullet, angle, BULLET_SPEED)
end)

---@param lander Entity
---@param dt number
local function turn(lander, dt)
  local axis = game.axis("left", "right")
  if math.abs(axis) < game.amount("upright") / 2 then
    axis = vector.clamp(vector.turn(lander.angle, UP) / (tune.turn * dt), -1, 1)
  end
  lander.spin = lander.data.pad and 0 or axis * tune.turn
end

-- Turns, thrusts and fires as the player asks.
game.on("tick", "fly", function(dt)
  local lander = game.first("lander")
  if not lander or lander:has("leaving") then return end
  local data = lander.data
  data.burning = data.fuel > 0 and game.amount("thrust") or 0
  data.fuel = math.max(0, data.fuel - data.burning * tune.burn * dt)
  if data.pad and data.burning * tune.thrust > game.get("cave.gravity") then
    data.pad = nil
    lander:tag("loose")
  end
  turn(lander, dt)
  if not data.pad then steer.push(lander, lander.angle, data.burning * tune.thrust * dt) end
  if game.input("fire") and game.time >= data.reloaded then
    data.reloaded = game.time + tune.reload
    game.call("fire", { lander = lander })
  end
  data.dry = data.fuel == 0 and not data.pad and data.dry + dt or 0
  if data.dry > tune.stranded then game.call("wreck", { entity = lander }) end
end)

-- Rock stops every shot.
game.contact("missile", "rock", "stop_missile", function(missile) missile:destroy() end)
