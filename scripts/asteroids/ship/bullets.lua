-- The ship's gun.
local players = require "players"
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("bullet", {
  speed = { default = 640, min = 0, max = 10000, help = "How fast a bullet leaves the ship" },
  life = { default = 0.85, min = 0.05, max = 20, help = "Seconds until it fades" },
  inherit = { default = 1, min = 0, max = 1, help = "The share of the ship's velocity that it keeps" },
  muzzle = { default = 17, min = 0, max = 200, help = "How far from the ship's centre it starts" },
  limit = { default = 6, min = 1, max = 1000, integer = true, help = "The most that one player has in flight" },
  cooldown = { default = 0.24, min = 0, max = 5, help = "Seconds between shots while fire is held" },
  repeats = { default = true, help = "Holding fire keeps firing" },
})

local COLOR = "#eafcff"

game.define("entity", "bullet", {
  help = "A player's shot. `data` may hold `damage`, and `passes`: how many things it passes through",
  tags = { "bullet" },
  radius = 2.5,
  swept = true,
  color = COLOR,
  layer = 4,
  data = { player = 1 },
  draw = function(bullet)
    local color = players.tell_apart(bullet.data.player, bullet.color)
    -- With two players, only the tail shows the colour that a power-up gave it.
    local tail = bullet.color == COLOR and color or bullet.color
    draw.line(-14, 0, 0, 0, { color = tail, width = 2, alpha = 0.35, blend = "add" })
    draw.line(-4, 0, 2, 0, { color = color, width = 3 })
  end,
})

-- Fires one bullet from `ship`, and returns it. It may be given an `angle`, and a place to start `from`.
-- An `extra` bullet counts toward neither the limit nor the player's accuracy.
game.rule("fire", function(args)
  local ship = args.ship
  local angle, from = args.angle or ship.angle, args.from or ship
  local x, y = vector.polar(angle, args.from and 0 or tune.muzzle * ship.scale)
  local vx, vy = vector.polar(angle, tune.speed)
  local bullet = game.spawn("bullet", {
    x = from.x + x,
    y = from.y + y,
    vx = vx + ship.vx * tune.inherit,
    vy = vy + ship.vy * tune.inherit,
    angle = angle,
    life = game.definition("entity", "bullet").life or tune.life, -- A mod may have patched the type.
    data = { player = ship.data.player, extra = args.extra, aimed = not args.extra },
  })
  game.emit("fired", ship, bullet)
  return bullet
end)

-- The gun that `ship` carries now: `{ cooldown, limit, repeats }`.
game.rule("gun", function()
  return { cooldown = tune.cooldown, limit = tune.limit, repeats = tune.repeats }
end)

---@param player integer
---@return integer
local function in_flight(player)
  local count = 0
  for bullet in game.each("bullet") do
    if bullet.data.aimed and bullet.data.player == player then count = count + 1 end
  end
  return count
end

---@param ship Entity
---@param player integer
local function try_to_fire(ship, player)
  local gun = game.call("gun", { ship = ship })
  if not gun or not (gun.repeats or game.pressed("fire", player)) or in_flight(player) >= gun.limit then return end
  ship.data.gun_wait = gun.cooldown
  game.call("fire", { ship = ship })
end

-- Fires while the key is held. Letting go clears the cooldown, so tapping is faster.
game.on("tick", "pull_triggers", function(dt)
  for ship in game.each("ship") do
    local data = ship.data
    local held = game.input("fire", data.player or 1) and not ship:has("away")
    data.gun_wait = held and math.max(0, (data.gun_wait or 0) - dt) or 0
    if held and data.gun_wait < dt / 2 then try_to_fire(ship, data.player or 1) end
  end
end)
