local eye = require "eye"
local lightning = require "lightning"
local players = require "asteroids:players"
local powerups = require "lib:powerups"
local waves = require "asteroids:waves.current"

-- Each test asks for the hail that it needs.
game.set("storm.density", 0)

local function ship_at(place)
  return game.spawn("asteroids:ship", { x = place.x, y = place.y })
end

local function hail_at(x, y)
  return game.spawn("hail", { x = x, y = y })
end

test("hail gathers up to the density, and none of it in the eye", function(t)
  t.set("storm.density", 2000)
  t.set("hail.strays", 0)
  t.step(70)
  t.near(game.count("rock"), 1800, 2)
  t.equal(#game.near("hail", eye.place(), eye.radius()), 0)
  t.set("storm.density", 1800)
  t.step(5)
  t.equal(game.count("hail"), 1800)
end)

test("the wind holds hail at the wall of the eye, and carries strays and power-ups inside", function(t)
  local piece, stray = hail_at(100, 100), game.spawn("stray", { x = 1400, y = 100 })
  local drop = game.spawn("asteroids:powerup", { x = 200, y = 800 })
  t.step(1200)
  t.near(game.distance(piece, eye.place()) / eye.radius(), 1.35, 0.3)
  t.ok(game.distance(stray, eye.place()) < 0.6 * eye.radius())
  t.ok(game.distance(drop, eye.place()) < 0.8 * eye.radius())
end)

test("hail wears the shield down, and kills only when it is spent", function(t)
  local ship = ship_at(eye.place())
  local piece = hail_at(ship.x, ship.y)
  hail_at(0, 0) -- So that the wave goes on.
  t.step()
  t.ok(ship.alive and not piece.alive)
  t.near(ship.data.shield_energy, 1 - game.get("hail.wear"))
  ship.data.shield_energy = 0.01
  hail_at(ship.x, ship.y)
  t.step()
  t.ok(not ship.alive)
end)

test("a boulder kills through an unraised shield", function(t)
  local ship = ship_at(eye.place())
  game.spawn("asteroids:rock", { x = ship.x, y = ship.y })
  t.step()
  t.ok(not ship.alive)
end)

test("a shot is a fan of five, and hail that it breaks scores and charges", function(t)
  local ship = ship_at(eye.place())
  hail_at(ship.x, ship.y - 40)
  t.tap("fire")
  t.equal(game.count("bullet"), 5)
  t.step(5)
  t.equal(players.get(1).score, game.get("hail.points"))
  t.near(lightning.charge(1), 1 / game.get("lightning.cost"))
end)

test("the pierce power-up still takes a shot through more", function(t)
  powerups.give(ship_at(eye.place()), "asteroids:pierce")
  t.tap("fire")
  for bullet in game.each("bullet") do t.equal(bullet.data.passes, game.get("powerup.pierce_depth")) end
end)

test("hail leaves no pieces, however small the boulders are", function(t)
  t.set("rock.max_radius", 10)
  t.step()
  game.call("asteroids:damage", { target = game.spawn("stray") })
  t.equal(game.count("rock"), 0)
end)

test("lightning needs a full charge, reaches every side, and does not charge itself", function(t)
  t.set("lightning.cost", 1)
  local ship = ship_at(eye.place())
  t.tap("hyperspace")
  t.equal(game.count("storm:bolt"), 0)
  game.call("asteroids:damage", { target = hail_at(0, 0), by = ship })
  for x = 20, game.width, 60 do
    for y = 20, game.height, 60 do hail_at(x, y) end
  end
  local before = game.count("hail")
  t.step()
  t.tap("hyperspace")
  t.step(40)
  local sides = {}
  for bolt in game.each("storm:bolt") do
    sides.left, sides.right = sides.left or bolt.x < 50, sides.right or bolt.x > game.width - 50
    sides.top, sides.bottom = sides.top or bolt.y < 50, sides.bottom or bolt.y > game.height - 50
  end
  t.equal(sides, { left = true, right = true, top = true, bottom = true })
  t.ok(game.count("hail") < 0.7 * before)
  t.equal(lightning.charge(1), 0)
  t.step_until(function() return game.count("storm:bolt") == 0 end, 300)
end)

test("the last of the hail breaks up by itself, and the next wave has a tighter eye", function(t)
  t.set("storm.density", 200)
  t.set("storm.supply", 100)
  game.call("stock", { number = 1 })
  local radius = eye.radius()
  t.step_until(function() return waves.current().number == 2 end, 400)
  t.ok(eye.radius() < radius)
end)

test("slow time slows the hail, and lets it go", function(t)
  local ship, piece = ship_at(eye.place()), hail_at(5, 5)
  powerups.give(ship, "asteroids:slow_time")
  t.step()
  t.equal(piece.time_scale, game.get("powerup.slow_time_scale"))
  ship:destroy()
  t.step()
  t.equal(piece.time_scale, 1)
end)
