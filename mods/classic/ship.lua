-- The ship and its bullets. The original counts in ticks, and the engine in seconds.
local TICKS = 60

game.set("ship.turn_rate", math.rad(5) * TICKS)
game.set("ship.thrust", 0.2 * TICKS * TICKS)
game.set("ship.drag", 0.02 * TICKS)

-- 25 wide and 30 long, with a notch 10 deep.
game.patch("entity", "asteroids:ship", {
  polygon = { 15, 0, -15, 12.5, -5, 0, -15, -12.5 },
  color = "#ffffff",
  fill = game.none,
})

game.set("bullet.speed", 5 * TICKS)
game.set("bullet.inherit", 0)
game.set("bullet.muzzle", 20)
game.set("bullet.life", 2)
game.set("bullet.limit", 10) -- Holding fire keeps 8 or 9 in flight, so only a tapper meets it.
game.patch("entity", "asteroids:bullet", { radius = 1, color = "#6495ed", fill = "#6495ed", draw = game.none })

-- A crash leaves the rock unharmed.
game.set("ram.damage", 0)
game.set("lives.delay", 1)
