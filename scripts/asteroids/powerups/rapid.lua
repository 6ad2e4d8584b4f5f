-- Hold fire for a stream of bullets.
local powerups = require "lib:powerups"

local tune = game.tunables("powerup", {
  rapid_rate = { default = 3.5, min = 1, max = 20, help = "Rapid fire: how many times faster the gun is" },
})

local rapid = game.define("powerup", "rapid", {
  label = "RAPID FIRE",
  color = "#ffe14d",
  icon = { 3, -8, -5, 1, 0, 1, -3, 8, 5, -1, 0, -1, 3, -8 },
  duration = 10,
})

game.wrap("gun", function(inner, args)
  local gun = inner(args)
  if gun and powerups.active(args.ship, rapid) then
    gun.cooldown, gun.limit, gun.repeats = gun.cooldown / tune.rapid_rate, gun.limit * tune.rapid_rate, true
  end
  return gun
end)

-- Spraying is the point, so misses cost no combo.
game.on("fired", "forgive_rapid_fire", function(ship, bullet)
  if powerups.active(ship, rapid) then bullet.data.forgiven = true end
end)
