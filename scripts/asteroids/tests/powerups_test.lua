local powerups = require "lib:powerups"

local function ship_with(t, name)
  local ship = game.spawn("ship", { x = 300, y = 300, angle = 0 })
  game.call("drop_powerup", { x = 300, y = 300, powerup = "asteroids:" .. name })
  t.step()
  t.equal(game.count("powerup"), 0)
  return ship
end

local function pebble(x, y)
  return game.spawn("rock", { x = x, y = y, data = { size = "small" } })
end

test("every power-up drops once before any does twice", function(t)
  local seen = {}
  for _ in ipairs(game.defined("powerup")) do seen[game.call("drop_powerup", { x = 0, y = 0 }).data.powerup] = true end
  for _, name in ipairs(game.defined("powerup")) do t.ok(seen[name], name) end
end)

test("rapid fire streams, and runs out", function(t)
  local ship = ship_with(t, "rapid")
  t.hold("fire")
  t.step(40)
  t.equal(game.count("bullet"), 10)
  t.step(560)
  t.ok(not powerups.active(ship, "asteroids:rapid"))
end)

test("spread fires three", function(t)
  ship_with(t, "spread")
  t.tap("fire")
  t.equal(game.count("bullet"), 3)
end)

test("pierce passes through a row of rocks, and hurts a wide enemy once", function(t)
  ship_with(t, "pierce")
  pebble(380, 300)
  pebble(440, 300)
  local wall = game.spawn("rock", { x = 560, y = 300, radius = 50, data = { hp = 10 } })
  t.tap("fire")
  t.step(40)
  t.equal({ game.count("rock"), wall.data.hp }, { 1, 8 })
end)

test("seekers hit what was not aimed at", function(t)
  ship_with(t, "seeker")
  local rock = pebble(500, 400)
  t.tap("fire")
  t.step(40)
  t.ok(not rock.alive)
end)

test("slow time slows rocks and not ships, and ends with its holder", function(t)
  local rock, ship = pebble(600, 100), ship_with(t, "slow_time")
  t.step()
  t.near(rock.time_scale, 0.35)
  t.equal(ship.time_scale, 1)
  game.call("damage", { target = ship })
  t.step()
  t.equal(rock.time_scale, 1)
end)

test("a boosted ship smashes through a rock", function(t)
  local ship, rock = ship_with(t, "boost"), pebble(420, 300)
  t.hold("thrust")
  t.step(50)
  t.ok(ship.alive and not rock.alive)
end)

test("a wingman shoots by itself, and leaves when its time is up", function(t)
  local ship, rock = ship_with(t, "wingman"), pebble(300, 500)
  t.step(90)
  t.ok(not rock.alive)
  powerups.take(ship, "asteroids:wingman")
  t.step()
  t.equal(game.count("asteroids:wingman"), 0)
end)

test("a nova clears what is near", function(t)
  local near, far, shot = pebble(500, 300), pebble(800, 300), game.spawn("enemy_shot", { x = 300, y = 450 })
  ship_with(t, "nova")
  t.step(30)
  t.equal({ near.alive, far.alive, shot.alive }, { false, true, false })
end)
