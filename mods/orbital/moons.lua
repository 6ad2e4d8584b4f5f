-- What there is to throw: moons, which wear out and are replaced, and now and then a bomb.
local balls = require "look.balls"
local body = require "body"
local choose = require "lib:choose"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("moon", {
  count = { default = 6, min = 0, max = 100, integer = true, help = "How many are kept on the field" },
  bombs = { default = 0.3, min = 0, max = 1, help = "The chance that a new one is a bomb" },
  blast_radius = { default = 190, min = 10, max = 1000, help = "How far a bomb reaches" },
  blast_damage = { default = 150, min = 0, max = 5000, help = "What it does to enemies at its centre" },
  blast_push = { default = 700, min = 0, max = 5000, help = "The impulse that it gives there" },
})

local THROWABLE = { "orbital:solid", "orbital:capturable", "orbital:damageable" }

game.define("entity", "moon", {
  help = "Harmless until it is thrown",
  tags = { "ball", "moon" },
  radius = 14, mass = 1.5, drag = 0.9, spin = 0.8, swept = true, color = "#6fe7ff", layer = 2,
  data = { hp = 450, behaviours = THROWABLE },
  draw = balls.moon,
})

game.define("entity", "bomb", {
  help = "Goes off on a hard hit, and harms only enemies",
  tags = { "ball", "moon", "bomb" },
  radius = 15, mass = 1.5, drag = 0.9, spin = 2, swept = true, color = "#b6ff5c", layer = 2,
  data = { hp = 45, behaviours = THROWABLE },
  draw = balls.bomb,
})

-- Rings the sun with moons, just out of reach.
game.on("start", "scatter_moons", function()
  for index = 1, tune.count do
    local x, y = vector.polar((index + game.random(0, 0.6)) * vector.TURN / tune.count, game.random(180, 250))
    game.spawn("moon", { x = game.width / 2 + x, y = game.height / 2 + y, vx = -y / 3, vy = x / 3 })
  end
end)

-- Sends for another when there are too few.
game.on("tick", "replace_moons", function()
  if game.count("moon") + game.count("coming_moon") >= tune.count then return end
  game.call("send", { type = choose.chance(tune.bombs) and "orbital:bomb" or "orbital:moon" })
end)

-- A bomb throws loose balls outward and damages enemies, by half at the edge of its reach.
game.on("destroyed", "detonate", function(bomb)
  if not bomb:has("bomb") then return end
  game.emit("detonated", bomb)
  for _, ball in ipairs(game.near("ball", bomb, tune.blast_radius)) do
    if ball.alive and not (ball:has("sun") or ball:has("held")) and body.is(ball, "solid") then
      local share = 1 - game.distance(bomb, ball) / tune.blast_radius / 2
      steer.away(ball, bomb, share * tune.blast_push / math.max(1, ball.mass))
      game.call("damage", { target = ball, by = bomb, amount = ball:has("enemy") and share * tune.blast_damage or 0 })
    end
  end
end)
