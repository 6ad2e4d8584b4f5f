-- One test for each of the 1979 figures.
local players = require "asteroids:players"
local steer = require "lib:steer"
local vector = require "lib:vector"

local TICKS = 60

local function ship_at(x, y)
  return game.spawn("asteroids:ship", { x = x, y = y, angle = 0 })
end

local function score_of(t, target)
  local before = players.get(1).score
  game.spawn("asteroids:bullet", { x = target.x, y = target.y })
  t.step()
  t.clear()
  return players.get(1).score - before
end

-- A wave that goes on for ever: nothing in it can be hit.
local function begin_endless_wave(t)
  t.restart()
  for entity in game.each() do entity.solid = false end
end

test("everything is white and unfilled", function(t)
  for _, name in ipairs { "ship", "rock", "bullet", "enemy_shot", "large_saucer", "small_saucer" } do
    local entity = game.spawn("asteroids:" .. name)
    t.equal({ entity.color, entity.fill }, { "#ffffff" }, name)
  end
end)

test("rocks score 20, 50 and 100, and saucers 200 and 1,000", function(t)
  for size, points in pairs { large = 20, medium = 50, small = 100 } do
    t.equal(score_of(t, game.spawn("asteroids:rock", { x = 99, y = 99, data = { size = size } })), points)
  end
  t.equal(score_of(t, game.spawn("asteroids:large_saucer", { x = 99, y = 99 })), 200)
  t.equal(score_of(t, game.spawn("asteroids:small_saucer", { x = 99, y = 99 })), 1000)
end)

test("ramming scores too", function(t)
  local ship, rock = ship_at(100, 100), game.spawn("asteroids:rock", { x = 100, y = 100 })
  t.step()
  t.equal({ ship.alive, rock.alive, players.get(1).score }, { false, false, 20 })
end)

test("every 10,000 points earn a ship", function(t)
  for earned = 1, 5 do
    game.call("asteroids:award", { player = 1, points = 9990 })
    t.equal(players.get(1).lives, 2 + earned)
    game.call("asteroids:award", { player = 1, points = 10 })
    t.equal(players.get(1).lives, 3 + earned)
  end
end)

test("waves have 4, 6, 8, 10 and then 11 rocks, from the edges, 2 seconds apart", function(t)
  t.restart()
  game.first("ship").solid = false
  for _, count in ipairs { 4, 6, 8, 10, 11, 11, 11 } do
    t.equal(game.count("rock"), count)
    for rock in game.each("rock") do
      t.near(math.min(rock.x, rock.y, game.width - rock.x, game.height - rock.y), 0, 2)
      rock:destroy()
    end
    t.near(t.step_until(function() return game.first("rock") end), 2 * TICKS, 1)
  end
  t.equal(players.get(1).score, 0)
end)

test("each press fires one shot, up to four, and a shot lasts 1.15 seconds", function(t)
  ship_at(100, 100)
  t.hold("fire")
  t.step()
  local bullet = game.first("bullet")
  t.step(39)
  t.equal(game.count("bullet"), 1)
  t.release("fire")
  for _ = 1, 10 do
    t.step()
    t.tap("fire")
  end
  t.equal(game.count("bullet"), 4)
  t.near(60 + t.step_until(function() return not bullet.alive end), 1.15 * TICKS, 1)
end)

test("the ship turns 264 degrees a second", function(t)
  local ship = ship_at(100, 100)
  t.hold("right")
  t.step(TICKS)
  t.near(math.deg(ship.angle) % 360, 264, 0.01)
end)

test("there is no shield, and the next ship waits for a clear centre", function(t)
  t.ok(not game.definition("action", "shield"))
  local rock = game.spawn("asteroids:rock", { x = game.width / 2 + 60, y = game.height / 2 })
  ship_at(100, 100):destroy()
  t.step(10 * TICKS)
  t.equal(game.count("ship"), 0)
  rock.x = 100
  t.step()
  t.ok(not game.first("ship").data.shielded)
end)

test("the first saucer comes 8 seconds into a wave, and later ones sooner", function(t)
  begin_endless_wave(t)
  local function wait()
    local ticks = t.step_until(function() return game.first("saucer") end)
    game.first("saucer"):destroy()
    return ticks / TICKS
  end
  for _, seconds in ipairs { 8, 7.25, 6.5, 5.75, 5, 4.25, 3.5, 2.75, 2.5, 2.5 } do t.near(wait(), seconds, 0.04) end
  for rock in game.each("rock") do rock:destroy() end
  t.step_until(function() return game.first("rock") end)
  for rock in game.each("rock") do rock.solid = false end
  t.near(wait(), 8, 0.04)
end)

test("the default game's clock sends no saucer, though it was running when the mod was turned on", function(t)
  game.call("asteroids:begin_wave", { number = 2 })
  game.emit("asteroids:saucer_due", 1)
  t.equal(game.count("saucer"), 0)
end)

test("the large saucer fires at random, and the small within 22 degrees, or 11 from 35,000", function(t)
  local ship = ship_at(500, 400)
  local function worst_miss(size, score)
    players.get(1).score = score
    local saucer, worst = game.spawn("asteroids:" .. size .. "_saucer", { x = 300, y = 300 }), 0
    for _ = 1, 500 do
      local angle = game.call("asteroids:aim_saucer", { shooter = saucer, target = ship })
      worst = math.max(worst, math.abs(vector.turn(steer.bearing(saucer, ship), angle)))
    end
    return math.deg(worst)
  end
  t.near(worst_miss("large", 35000), 178, 2)
  t.near(worst_miss("small", 34990), 21.75, 0.25)
  t.near(worst_miss("small", 35000), 10.75, 0.25)
end)

test("saucers start large, and from 30,000 all are small", function(t)
  local function small_share(score)
    players.get(1).score = score
    local small = 0
    for _ = 1, 400 do small = small + (game.call("asteroids:saucer_size", {}) == "small" and 1 or 0) end
    return small / 400
  end
  t.equal({ small_share(0), small_share(30000) }, { 0, 1 })
  t.near(small_share(15000), 0.5, 0.1)
end)

test("a saucer and a rock destroy each other for no points", function(t)
  local saucer = game.spawn("asteroids:large_saucer", { x = 100, y = 100 })
  game.spawn("asteroids:rock", { x = 100, y = 100 })
  t.step()
  t.equal({ saucer.alive, game.count("rock"), players.get(1).score }, { false, 2, 0 })
end)

test("hyperspace takes 0.77 seconds, stops the ship, and destroys it one time in four", function(t)
  local ship = ship_at(100, 100)
  ship.vx = 200
  t.tap("hyperspace")
  t.near(t.step_until(function() return not (ship.alive and ship:has("away")) end), 0.77 * TICKS, 1)
  t.equal({ ship.vx, ship.vy }, { 0, 0 })
  t.clear()
  for _ = 1, 800 do game.call("asteroids:hyperspace", { ship = ship_at(100, 100) }) end
  t.step(TICKS)
  t.near(1 - game.count("ship") / 800, 0.25, 0.05)
end)

test("a heartbeat of two notes quickens through a wave", function(t)
  begin_endless_wave(t)
  local last, gaps = nil, {}
  while game.time < 42 do
    local note
    gaps[#gaps + 1] = t.step_until(function()
      note = table.concat(t.sounds(), " "):match("beat_%a+")
      return note
    end)
    t.ok(note ~= last and gaps[#gaps] <= (gaps[#gaps - 1] or math.huge))
    last = note
  end
  t.equal({ gaps[1], gaps[#gaps] }, { 0.9 * TICKS, 0.2 * TICKS })
end)
