local behaviours = require "lib:behaviours"
local orbit = require "orbit"
local steer = require "lib:steer"
local vector = require "lib:vector"

game.remove("timeline", "waves")
game.set("moon.count", 0)

local function sun_in_the_middle() return game.spawn("sun", { x = 640, y = 360, data = { hp = 100 } }) end

local function held_moon(t, distance)
  local sun, moon = sun_in_the_middle(), game.spawn("moon", { x = 640 + distance, y = 360 })
  t.hold("beam")
  t.step()
  t.ok(moon:has("held"))
  return moon, sun
end

local function energy(ball, sun)
  local speed, distance = orbit.speed(ball, sun), game.distance(ball, sun)
  return (speed * speed + game.get("orbit.pull") * distance * distance) / 2
end

-- A ball with only a body, which stays where it is put.
local function dummy(x, vx, fields)
  local data = { hp = 1000, behaviours = { "orbital:solid", "orbital:damageable" } }
  local ball = game.spawn("moon", { x = x, y = 150, vx = vx, mass = 1, drag = 0, data = data })
  for key, value in pairs(fields or {}) do ball[key] = value end
  return ball
end

test("the beam catches what is within 150, up to its capacity, and only while held", function(t)
  sun_in_the_middle()
  local far = game.spawn("moon", { x = 640, y = 360 + 152 })
  local near = game.spawn("moon", { x = 640, y = 360 - 148 })
  t.step(5)
  t.equal(game.count("held"), 0)
  t.hold("beam")
  t.step()
  t.equal({ near:has("held"), far:has("held") }, { true, false })
  for index = 1, 6 do game.spawn("moon", { x = 500 + 40 * index, y = 420 }) end
  t.step()
  t.equal(game.count("held"), 4)
end)

test("the pull grows linearly with distance", function(t)
  local moon = held_moon(t, 100)
  for distance = 60, 140, 40 do
    moon.x, moon.y, moon.vx, moon.vy = 640 + distance, 360, 0, 0
    t.step()
    t.near(-moon.vx / game.dt / distance, game.get("orbit.pull"), 0.01)
  end
end)

test("an orbit keeps its energy for five minutes, round or oval, on a limit or between them", function(t)
  for _, velocity in ipairs { { 0, 316 }, { 120, 240 }, { 330, 30 }, { 200, -700 } } do
    t.clear()
    local moon, sun = held_moon(t, 100)
    moon.vx, moon.vy = velocity[1], velocity[2]
    local start, worst = energy(moon, sun), 0
    for _ = 1, 5 * 60 * 60 // 36 do
      t.step(36)
      worst = math.max(worst, math.abs(energy(moon, sun) / start - 1))
    end
    t.ok(moon:has("held"))
    t.near(worst, 0, 0.001)
  end
end)

test("a held ball stays between 50 and 150 away, however the sun is thrown about", function(t)
  local moon, sun = held_moon(t, 35)
  for tick = 1, 1200 do
    if tick % 20 == 0 then t.aim(game.random(400, 880), game.random(230, 490)) end
    t.step()
    t.near(game.distance(moon, sun), 100, 50.000001)
  end
end)

test("moving spins a ball up, and letting go flings it along its path", function(t)
  local moon, sun = held_moon(t, 100)
  local at_rest = orbit.speed(moon, sun)
  for tick = 1, 240 do
    local x, y = vector.polar(tick / 15, 110)
    t.aim(640 + x, 360 + y)
    t.step()
  end
  t.step(60)
  t.ok(orbit.speed(moon, sun) > 1.5 * at_rest)
  local speed, course = steer.speed(moon), steer.course(moon)
  t.release("beam")
  t.step()
  t.ok(moon:has("flung") and not moon:has("held"))
  t.near(steer.speed(moon) / speed, 1.4, 0.01)
  t.near(vector.turn(course, steer.course(moon)), 0, 0.1)
end)

test("a throw bends to meet an enemy that is nearly in line, and scores double", function(t)
  local moon = held_moon(t, 100)
  moon.vx, moon.vy = 0, -800
  local jag = game.spawn("jag", { x = 790, y = 120, data = { behaviours = { "orbital:solid", "orbital:damageable" } } })
  t.release("beam")
  t.step_until(function() return not jag.alive end, 30)
  t.equal(game.state().score, 200)
end)

test("balls reflect, and keep their momentum", function(t)
  local light, heavy = dummy(300, 200), dummy(400, 0, { mass = 3 })
  t.step(40)
  t.near(light.vx, -100)
  t.near(heavy.vx, 100)
end)

test("a heap of overlapping balls comes apart, even in a corner", function(t)
  for index = 1, 12 do
    dummy(20 + index % 3, 0, { y = 20 + index // 4, vx = game.random(-30, 30), vy = game.random(-30, 30) })
  end
  t.step(240)
  t.equal(game.count("ball"), 12)
  for ball in game.each("ball") do t.ok(select(2, game.nearest("ball", ball)) > 2 * ball.radius - 0.5) end
end)

test("damage follows the force of the impact, and a nudge does none", function(t)
  for speed, damage in pairs { [100] = 0, [350] = 20, [750] = 60 } do
    t.clear()
    local a, b = dummy(300, speed), dummy(340, 0)
    t.step(20)
    t.near(1000 - a.data.hp, damage)
    t.near(1000 - b.data.hp, damage)
  end
end)

test("the walls keep a fast ball in, and hurt it", function(t)
  local ball = dummy(60, -3000)
  t.step(3)
  t.ok(ball.x >= ball.radius and ball.vx == 3000 and ball.data.hp < 1000)
end)

test("a ball that is no longer solid is passed through", function(t)
  local a, b = dummy(300, 400), dummy(400, 0)
  behaviours.remove(b, "orbital:solid")
  t.step(30)
  t.equal({ a.vx, b.vx, b.data.hp }, { 400, 0, 1000 })
end)

test("a ball that is no longer damageable still bounces, unharmed", function(t)
  local a, b = dummy(300, 400), dummy(400, 0)
  behaviours.remove(b, "orbital:damageable")
  t.step(30)
  t.equal({ b.vx, b.data.hp, a.data.hp }, { 400, 1000, 975 })
end)

test("a ball that is no longer capturable slips out of the beam", function(t)
  local moon = held_moon(t, 100)
  behaviours.remove(moon, "orbital:capturable")
  t.step(2)
  t.ok(not moon:has("held"))
  t.equal(moon.drag, game.definition("entity", "moon").drag)
end)

test("a bomb harms the enemies in its reach, and not the sun", function(t)
  local sun, bomb = sun_in_the_middle(), game.spawn("bomb", { x = 700, y = 360 })
  local near, far = game.spawn("jag", { x = 850, y = 360 }), game.spawn("jag", { x = 950, y = 360 })
  game.call("damage", { target = bomb, amount = 1000 })
  t.equal({ near.alive, far.data.hp, sun.data.hp }, { false, 24, 100 })
end)
