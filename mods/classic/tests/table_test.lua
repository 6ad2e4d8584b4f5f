-- One test for each row of the original's figures, which count in ticks.
local players = require "asteroids:players"

local TICKS = 60

local function ship_at(x, y)
  return game.spawn("asteroids:ship", { x = x, y = y, angle = 0 })
end

test("the field is 800 by 600 in any window", function(t)
  t.resize(2560, 1080)
  t.step()
  t.equal({ game.width, game.height }, { 800, 600 })
end)

test("the ship is 25 wide and 30 long with a notch 10 deep, and turns 5 degrees a tick", function(t)
  local ship = ship_at(400, 300)
  t.equal(game.definition("entity", "asteroids:ship").polygon, { 15, 0, -15, 12.5, -5, 0, -15, -12.5 })
  for tick = 1, 20 do
    t.tap("right")
    t.near(math.deg(ship.angle), 5 * tick, 1e-3)
  end
  t.tap("left")
  t.near(math.deg(ship.angle), 95, 1e-3)
end)

test("each tick adds 0.2 under thrust, then moves, then loses 2 percent", function(t)
  local ship, x, speed = ship_at(100, 300), 100, 0
  t.hold("thrust")
  for tick = 1, 90 do
    if tick == 46 then t.release("thrust") end
    t.step()
    speed = speed + (tick <= 45 and 0.2 or 0)
    x, speed = x + speed, speed * 0.98
    t.near(ship.x, x, 1e-2)
    t.near(ship.vx / TICKS, speed, 1e-4)
  end
end)

test("a bullet is a cornflower dot that starts 20 out, flies 5 a tick and lives 2 seconds", function(t)
  local ship = ship_at(100, 300)
  ship.vx, ship.vy = 200, 90
  local bullet = game.call("asteroids:fire", { ship = ship })
  t.equal({ bullet.color, bullet.radius, bullet.x, bullet.y }, { "#6495ed", 1, 120, 300 })
  for tick = 1, 119 do
    t.step()
    t.near(bullet.x, 120 + 5 * tick, 1e-2)
    t.near(bullet.y, 300, 1e-3)
  end
  t.step()
  t.ok(not bullet.alive)
end)

test("a large rock has the generator's defaults, and drifts and spins by up to 0.5 a tick", function(t)
  game.call("asteroids:wave", { number = 200 })
  local low, high = { 0, 0, 0 }, { 0, 0, 0 }
  for rock in game.each("rock") do
    t.ok(#rock.polygon == 40 and rock.radius >= 30 and rock.radius <= 50)
    for i, value in ipairs { rock.vx, rock.vy, math.deg(rock.spin) } do
      low[i], high[i] = math.min(low[i], value / TICKS), math.max(high[i], value / TICKS)
    end
  end
  for i = 1, 3 do
    t.near(low[i], -0.485, 0.015)
    t.near(high[i], 0.485, 0.015)
  end
end)

test("a split leaves two rocks in place, turned 90 degrees each way and twice as fast", function(t)
  local rock = game.spawn("asteroids:rock", { x = 100, y = 200, vx = 12, vy = 5 })
  local pieces = game.call("asteroids:split", { rock = rock })
  t.equal(game.count("rock"), 2)
  for index, side in ipairs { -1, 1 } do
    t.equal({ pieces[index].x, pieces[index].y }, { 100, 200 })
    t.near(pieces[index].vx, -10 * side, 1e-4)
    t.near(pieces[index].vy, 24 * side, 1e-4)
  end
end)

test("rocks score 10, 50 and 100, with no combo, bonus or drop", function(t)
  local ship, gains = ship_at(400, 300), {}
  for round = 1, 10 do
    game.spawn("asteroids:rock", { x = 100, y = 100 })
    while game.first("rock") do
      local before, bullet = players.get(1).score, game.call("asteroids:fire", { ship = ship })
      game.emit("asteroids:shot_hit", bullet, game.first("rock"))
      game.call("asteroids:damage", { target = game.first("rock"), by = bullet, amount = 1 })
      if round == 10 then gains[#gains + 1] = players.get(1).score - before end
    end
  end
  t.equal(gains, { 10, 50, 50, 100, 100, 100, 100 })
  t.step()
  t.equal({ players.get(1).score, game.count("powerup") }, { 5100, 0 })
end)

test("wave n has n + 2 rocks, and follows the last with no pause or shield", function(t)
  t.restart()
  local ship = game.first("ship")
  ship.solid = false
  t.step(200)
  for number = 1, 13 do
    t.equal(game.count("rock"), number + 2)
    t.equal({ ship.data.shielded, game.count("enemy"), game.count("asteroids:mineral") }, { false, 0, 0 })
    for rock in game.each("rock") do rock:destroy() end
    t.step()
  end
end)

test("a crash leaves the rock unharmed, and the ship returns after a second, shielded", function(t)
  local ship, rock = ship_at(100, 100), game.spawn("asteroids:rock", { x = 100, y = 100 })
  t.step()
  t.equal({ ship.alive, rock.alive, players.get(1).score }, { false, true, 0 })
  t.equal(t.step_until(function() return game.first("ship") end), TICKS)
  t.ok(game.first("ship").data.shielded)
end)

test("one press of the shield gives a fixed time, and the cooldown counts from that press", function(t)
  local ship = ship_at(100, 100)
  t.tap("shield")
  t.equal(t.step_until(function() return not ship.data.shielded end), 3 * TICKS)
  t.step(7 * TICKS - 3)
  t.tap("shield")
  t.ok(not ship.data.shielded)
  t.step()
  t.tap("shield")
  t.ok(ship.data.shielded)
  game.spawn("asteroids:rock", { x = 110, y = 100, vx = -30 })
  t.step(10)
  t.equal({ ship.x, game.get("shield.radius") }, { 100, 30 })
end)

test("there are no saucers, hyperspace, extra lives or stars", function(t)
  local ship = ship_at(100, 100)
  ship.solid = false
  game.call("asteroids:begin_wave", { number = 9 })
  game.call("asteroids:hyperspace", { ship = ship })
  game.call("asteroids:award", { player = 1, points = 1000000 })
  t.step(15 * TICKS)
  t.equal({ game.count("enemy"), ship.x, players.get(1).lives }, { 0, 100, 3 })
  t.ok(not table.concat(game.defined("rule"), " "):find("draw_stars"))
end)

test("a fast tapper meets the cap on bullets, and holding fire does not", function(t)
  local function most_in_flight(press)
    t.clear()
    ship_at(400, 300).data.grace = 60
    local most = 0
    for tick = 1, 3 * TICKS do
      if press(tick) then t.hold("fire") else t.release("fire") end
      t.step()
      most = math.max(most, game.count("bullet"))
    end
    return most
  end
  t.equal(most_in_flight(function(tick) return tick % 8 == 0 end), 10)
  t.ok(most_in_flight(function() return true end) < 10)
end)

test("it has no music", function(t)
  t.step()
  t.equal(t.music(), nil)
end)
