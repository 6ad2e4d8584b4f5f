-- Bullets find their own way, so you can fly and not aim.
local powerups = require "lib:powerups"
local steer = require "lib:steer"

local tune = game.tunables("powerup", {
  seeker_turn_rate = { default = 7, min = 0, max = 60, help = "Seekers: how sharply a bullet turns" },
  seeker_range = { default = 280, min = 0, max = 2000, help = "Seekers: how far a bullet sees" },
})

local COLOR = "#7dffb0"

local seeker = game.define("powerup", "seeker", {
  label = "SEEKERS",
  color = COLOR,
  icon = { -6, 7, -6, -2, -3, -6, 2, -6, 5, -2, 5, 4, 2, 1, 5, 4, 8, 1 },
  duration = 12,
})

game.define("particles", "seeker_trail", { count = 1, life = 0.3, speed = 0, colors = { COLOR, "#7dffb000" } })

-- Makes the bullets of a ship with the power-up seek.
game.on("fired", "arm_seeker", function(ship, bullet)
  if not (bullet.alive and powerups.active(ship, seeker)) then return end
  bullet:tag("asteroids:seeking")
  bullet.color = COLOR
end)

-- Bends each seeking bullet toward an enemy, or else a rock.
game.on("tick", "guide_seekers", function(dt)
  for bullet in game.each("asteroids:seeking") do
    local target = game.nearest("boss", bullet, tune.seeker_range) or game.nearest("enemy", bullet, tune.seeker_range)
    if not (target and target.solid) then target = game.nearest("rock", bullet, tune.seeker_range) end
    if target then steer.bend(bullet, target, tune.seeker_turn_rate * dt) end
    bullet.angle = steer.course(bullet)
    game.burst("seeker_trail", { x = bullet.x, y = bullet.y })
  end
end)
