-- A bullet flies far enough to come round again, and then it does not care whom it hits.
local players = require "asteroids:players"
local steer = require "lib:steer"
local draw = game.draw

local tune = game.tunables("workstation", {
  own_bullets = { default = true, help = "A ship's own bullets can destroy it" },
})

game.set("bullet.speed", 520)
game.set("bullet.life", 1.6)

game.patch("entity", "asteroids:bullet", {
  radius = 3, color = "#b8ff70",
  draw = function(bullet)
    draw.path({ 0, 0, -22, 0 }, { colors = { bullet.color, "#20a04000" }, width = 4, blend = "add" })
    draw.circle(0, 0, bullet.radius, { fill = "#f4ffe0" })
  end,
})

-- Arms each bullet once it is clear of the ship, so that firing is never fatal in itself.
game.on("late", "arm_bullets", function()
  for bullet in game.each("bullet") do
    local ship = players.ship(bullet.data.player or 1)
    if not ship or game.distance(bullet, ship) > 2 * ship.radius * ship.scale then bullet:tag("workstation:armed") end
  end
end)

-- An armed bullet damages a ship, and is spent.
game.contact("workstation:armed", "ship", "shoot_self", function(bullet, ship)
  if not tune.own_bullets then return end
  game.call("asteroids:damage", { target = ship, by = bullet })
  bullet:destroy()
end)

-- The autopilot shields against its own bullets.
game.on("autopilot", "mind_bullets", function(player)
  local ship = players.ship(player)
  if not ship then return end
  for _, bullet in ipairs(game.near("workstation:armed", ship, 80)) do
    local seconds, miss = steer.closest_approach(ship, bullet)
    if seconds > 0 and miss < ship.radius + bullet.radius then game.press("shield") end
  end
end)
