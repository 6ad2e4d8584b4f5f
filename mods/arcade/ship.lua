-- The ship, its gun, and getting the next one.
local tune = game.tunables("arcade", {
  clearance = { default = 110, min = 0, max = 300, help = "A new ship waits until nothing is this near the centre" },
})

local HAZARDS = { "rock", "enemy", "enemy_shot" }

game.set("ship.turn_rate", math.rad(264))
game.set("ship.thrust", 330)
game.set("ship.drag", 0.5)

game.set("bullet.limit", 4)
game.set("bullet.repeats", false)
game.set("bullet.life", 1.15)
game.set("bullet.speed", 480)
game.set("bullet.muzzle", 14)

game.set("hyperspace.time", 0.77)
game.set("hyperspace.stops", true)
game.set("hyperspace.risk", 0.25)
game.set("hyperspace.cooldown", 0)

game.set("lives.every", 10000)
game.set("lives.dearer", 0)
game.set("lives.delay", 2)

-- There is no shield, not even for a new ship. With no energy, the autopilot turns to hyperspace.
game.remove("action", "shield")
game.remove("rule", "asteroids:power_shield")
game.set("shield.low", 0)
game.remove("rule", "asteroids:draw_gauge")
game.set("lives.grace", 0)
game.set("wave.grace", 0)
game.patch("entity", "asteroids:ship", { data = { shield_energy = 0 } })

-- Giving no place makes the game ask again on the next tick.
game.wrap("asteroids:place_ship", function(inner, args)
  local place = inner(args)
  for _, tag in ipairs(HAZARDS) do
    if not place or game.nearest(tag, place, tune.clearance) then return nil end
  end
  return place
end)
