local players = require "players"
local steer = require "lib:steer"

local function ship_at(x, y)
  return game.spawn("ship", { x = x or 400, y = y or 300, angle = 0 })
end

test("a ship turns and thrusts at the tuned rates, at once, and coasts to rest", function(t)
  local ship = ship_at()
  t.set("ship.turn_rate", 3)
  t.set("ship.thrust", 600)
  t.set("ship.drag", 0)
  t.hold("thrust")
  t.step(30)
  t.near(ship.vx, 300, 0.01)
  t.release("thrust")
  t.tap("left")
  t.near(math.sin(ship.angle), math.sin(-3 / 60), 1e-5)
  t.set("ship.drag", 3)
  t.step(180)
  t.ok(steer.speed(ship) < 0.1)
end)

test("a bullet leaves the nose with the ship's velocity, and expires", function(t)
  local ship = ship_at()
  ship.vy = 50
  local bullet = game.call("fire", { ship = ship })
  t.equal({ bullet.x, bullet.vx, bullet.vy }, { 417, game.get("bullet.speed"), 50 })
  t.step(60)
  t.ok(not bullet.alive)
end)

test("tapping is faster than holding, up to the limit", function(t)
  ship_at()
  t.hold("fire")
  t.step(20)
  t.equal(game.count("bullet"), 2)
  t.release("fire")
  for _ = 1, 10 do
    t.step()
    t.tap("fire")
  end
  t.equal(game.count("bullet"), game.get("bullet.limit"))
end)

test("the shield drains, warns once, and gives out", function(t)
  local ship = ship_at()
  t.hold("shield")
  t.step(60)
  t.equal(game.call("damage", { target = ship }), false)
  t.step(200)
  local warnings = 0
  for _, sound in ipairs(t.sounds()) do
    if sound == "asteroids:shield_low" then warnings = warnings + 1 end
  end
  t.equal(warnings, 1)
  t.equal(game.call("damage", { target = ship }), true)
end)

test("a shielded ship bounces off a rock and harms nothing", function(t)
  local ship, rock = ship_at(), game.spawn("rock", { x = 470, y = 300, vx = -100, radius = 30 })
  t.hold("shield")
  t.step(40)
  t.ok(ship.alive and rock.alive and ship.vx < 0)
end)

test("hyperspace takes the ship out of reach, and brings it back elsewhere", function(t)
  local ship = ship_at()
  t.tap("hyperspace")
  t.equal(game.call("damage", { target = ship }), false)
  t.near(t.step_until(function() return ship.solid end), 30, 1)
  t.ok(ship.visible and game.distance(ship, { x = 400, y = 300 }) > 1)
end)

test("a lost ship returns to the centre after a second, shielded for three", function(t)
  game.call("damage", { target = ship_at() })
  t.equal(players.get(1).lives, 2)
  t.equal(t.step_until(function() return game.first("ship") end), 60)
  local ship = game.first("ship")
  t.equal({ ship.x, ship.y, ship.vx, ship.vy }, { game.width / 2, game.height / 2, 0, 0 })
  t.equal(t.step_until(function() return not ship.data.shielded end), 180)
end)

test("points earn lives, each dearer than the last", function(t)
  for _, step in ipairs { { 14999, 3 }, { 1, 4 }, { 29999, 4 }, { 1, 5 }, { 105000, 7 } } do
    game.call("award", { player = 1, points = step[1] })
    t.equal(players.get(1).lives, step[2])
  end
  t.set("lives.dearer", 0)
  t.step()
  game.call("award", { player = 1, points = 30000 })
  t.equal(players.get(1).lives, 9)
end)

test("two players have their own controls, scores and lives; one who is out rejoins, until both are", function(t)
  t.set("lives.start", 1)
  t.restart { players = 2 }
  local one, two = players.ship(1), players.ship(2)
  t.tap("fire", 2)
  game.call("damage", { target = game.first("rock"), by = game.first("bullet") })
  t.equal({ players.get(1).score, players.get(2).score }, { 0, 20 })
  players.get(1).lives, players.get(2).lives = 1, 1
  one:destroy()
  t.step(90)
  t.ok(not game.over and two.alive and not players.ship(1))
  game.call("begin_wave", { number = 2 })
  t.step()
  t.equal(players.get(1).lives, 1)
  players.ship(1):destroy()
  two:destroy()
  t.step(61)
  t.ok(game.over)
end)

test("a player who is out rejoins even while their partner is between ships", function(t)
  t.restart { players = 2 }
  players.get(1).lives = 1
  players.ship(1):destroy()
  t.step(90)
  players.ship(2):destroy()
  game.call("begin_wave", { number = 2 })
  t.step()
  t.ok(players.ship(1))
end)
