local players = require "players"
local rocks = require "rocks.rock"
local steer = require "lib:steer"

local function shoot(target)
  game.spawn("bullet", { x = target.x, y = target.y, data = { aimed = true } })
end

test("a large rock splits into two that fly off sideways and faster", function(t)
  local rock = game.spawn("asteroids:rock", { x = 100, y = 100, vx = 50 })
  local a, b = table.unpack(game.call("asteroids:split", { rock = rock }))
  t.equal(game.count("rock"), 2)
  t.ok(a.vy < -a.vx and b.vy > b.vx and steer.speed(a) > 50 and a.radius < rock.radius)
end)

test("a rock takes seven hits in all, and smaller is worth more", function(t)
  t.set("combo.max", 1)
  t.set("score.bonus", 0)
  game.spawn("rock", { x = 100, y = 100 })
  local hits = 0
  while game.first("rock") do
    shoot(game.first("rock"))
    t.step()
    hits = hits + 1
  end
  t.equal(hits, 7)
  t.equal(players.get(1).score, 20 + 2 * 50 + 4 * 100)
end)

test("rocks in flight reshape with their sliders, and back again", function(t)
  local rock, own = game.spawn("rock"), game.spawn("rock", { x = 300, radius = 12 })
  local before = rock.polygon
  t.set("rock.granularity", 7)
  t.step()
  t.equal(#rock.polygon, 14)
  t.set("rock.granularity", 20)
  t.step()
  t.equal(rock.polygon, before)
  t.equal(own.radius, 12)
  t.equal(game.call("points", { target = own, player = 1 }), 20)
end)

test("spiky, tiny and inside-out settings still play", function(t)
  for _, p in ipairs { { 30, 0, 100, 20, 60 }, { 3, 0, 100, 1, 400 }, { 512, 100, 0, 50, 1 }, { 4, 100, 100, 1, 1 } } do
    for i, key in ipairs { "granularity", "min_vary", "max_vary", "min_radius", "max_radius" } do
      t.set("rock." .. key, p[i])
    end
    t.step()
    for _ = 1, 20 do t.equal(#game.call("split", { rock = game.spawn("rock") })[1].polygon, 2 * p[1]) end
    t.clear()
  end
end)

test("hits in a row raise the multiplier, and a miss lowers it", function(t)
  t.set("score.bonus", 0)
  for i = 1, 12 do
    shoot(rocks.spawn { x = 50 * i, y = 100, size = "small" })
    t.step()
  end
  t.equal(game.call("multiplier", { player = 1 }), 3)
  t.equal(players.get(1).score, 100 * (5 + 2 * 6 + 3))
  game.spawn("bullet", { life = 0.01, data = { aimed = true } })
  t.step(2)
  t.equal(game.call("multiplier", { player = 1 }), 2)
end)

test("ice breaks in three, and iron takes two hits", function(t)
  t.equal(#game.call("split", { rock = rocks.spawn { x = 0, y = 0, mineral = "asteroids:ice" } }), 3)
  local iron = rocks.spawn { x = 0, y = 0, mineral = "asteroids:iron" }
  t.equal({ game.call("damage", { target = iron }), game.call("damage", { target = iron }) }, { false, true })
end)

test("an ember's blast breaks its neighbours, and spares ships and its own pieces", function(t)
  local ember = rocks.spawn { x = 300, y = 300, mineral = "asteroids:ember" }
  local near, far = rocks.spawn { x = 390, y = 300, size = "small" }, rocks.spawn { x = 600, y = 300, size = "small" }
  local ship = game.spawn("ship", { x = 220, y = 300 })
  game.call("damage", { target = ember, by = ship })
  t.step(30)
  t.equal({ near.alive, far.alive, ship.alive, game.count("asteroids:mineral") }, { false, true, true, 2 })
  t.equal(players.get(1).score, 120)
end)
