-- Heavy bullets that pass through what they hit: line things up.
local powerups = require "lib:powerups"

local tune = game.tunables("powerup", {
  pierce_depth = { default = 4, min = 1, max = 100, integer = true, help = "Pierce: how many things a bullet passes" },
  pierce_damage = { default = 2, min = 1, max = 100, help = "Pierce: the damage of each hit" },
})

local COLOR = "#d59bff"

local pierce = game.define("powerup", "pierce", {
  label = "PIERCE",
  color = COLOR,
  icon = { 0, 8, 0, -8, -5, -2, 0, -8, 5, -2 },
  duration = 12,
})

-- Makes the bullets of a ship with the power-up pierce.
game.on("fired", "harden_bullet", function(ship, bullet)
  if not (bullet.alive and powerups.active(ship, pierce)) then return end
  bullet.data.passes, bullet.data.damage = tune.pierce_depth, tune.pierce_damage
  bullet.color, bullet.scale = COLOR, 1.7
end)
