local behaviours = require "lib:behaviours"
local steer = require "lib:steer"

game.tunables("test_bug", { speed = { default = 50, min = 0, max = 500 } })

local bug = game.define("entity", "test_bug", { radius = 5 })
local prey = game.define("entity", "test_prey", { radius = 5 })
local pellet = game.define("entity", "test_pellet", { radius = 1 })

local function spawn(name, settings, fields)
  fields = fields or {}
  fields.x, fields.y, fields.data = 300, 300, { behaviours = { name }, [name] = settings }
  return game.spawn(bug, fields)
end

test("chase and swarm reach their target", function(t)
  local target = game.spawn(prey, { x = 300, y = 550 })
  for _, name in ipairs { "chase", "swarm" } do
    local hunter = spawn(name, { target = prey })
    t.step_until(function() return game.distance(hunter, target) < 20 end, 400)
    hunter:destroy()
  end
end)

test("paused behaviours wait until they are resumed", function(t)
  local e = spawn("wander", { speed = 80 })
  behaviours.pause(e)
  t.step(5)
  t.equal(steer.speed(e), 0)
  behaviours.resume(e)
  t.step()
  t.near(steer.speed(e), 80)
end)

local mark = game.define("behaviour", "test_mark", {})

test("a behaviour with no tick is a mark", function(t)
  local e = spawn(mark)
  t.step()
  t.ok(behaviours.has(e, mark))
end)

test("weave swings to both sides and keeps its speed and mean course", function(t)
  local e = spawn("weave", { period = 1, swing = 0.5 }, { vx = 100 })
  t.step(15)
  t.near(steer.course(e), 0.5, 1e-3)
  t.step(30)
  t.near(steer.course(e), -0.5, 1e-3)
  t.step(15)
  t.near(e.vx, 100, 1e-2)
end)

test("circle holds its distance while face keeps looking", function(t)
  local target, e = game.spawn(prey, { x = 400, y = 300 }), spawn("circle", { target = prey, distance = 200 })
  behaviours.add(e, "face", { target = prey })
  t.step(600)
  t.near(game.distance(e, target), 200, 40)
  t.near(math.cos(e.angle - steer.bearing(e, target)), 1, 0.01)
end)

test("taking a behaviour away stops it, and adding it resumes", function(t)
  game.spawn(prey, { x = 500, y = 300 })
  local e = spawn("shoot", { target = prey, shot = pellet, every = 0.49, count = 2, speed = 10 })
  t.step(60)
  t.equal(game.count(pellet), 4)
  behaviours.remove(e, "shoot")
  t.step(60)
  t.equal(game.count(pellet), 4)
  behaviours.add(e, "shoot")
  t.step(30)
  t.equal(game.count(pellet), 6)
end)

test("a setting that names a tunable follows its slider", function(t)
  local e = spawn("wander", { speed = "test_bug.speed" })
  t.step()
  t.near(steer.speed(e), 50, 1e-3)
  t.set("test_bug.speed", 80)
  t.step(2)
  t.near(steer.speed(e), 80, 1e-3)
end)

test("behaviours run in the entity's own time, and lay stops at its limit", function(t)
  spawn("lay", { egg = pellet, every = 0.49, limit = 2 }, { time_scale = 0.5 })
  t.step(62)
  t.equal(game.count(pellet), 1)
  t.step(200)
  t.equal(game.count(pellet), 2)
end)

test("orbit and follow keep to a moving leader, and outlive it", function(t)
  local leader = game.spawn(prey, { x = 300, y = 300, vx = 60 })
  local moon, tail = spawn("orbit", { leader = leader, radius = 40 }), spawn("follow", { leader = leader, gap = 25 })
  t.step(90)
  t.near(game.distance(moon, leader), 40, 0.01)
  t.near(game.distance(tail, leader), 25, 1.01)
  leader:destroy()
  t.step(3)
  t.ok(moon.alive and tail.alive)
end)

test("a charge does not turn once it has locked on", function(t)
  local target, e = game.spawn(prey, { x = 300, y = 500 }), spawn("charge", { target = prey, speed = 200 })
  t.step_until(function() return e.data.charge.stage == "lock" end)
  target.x = 600
  t.step_until(function() return e.data.charge.stage == "dash" end)
  t.near(e.vy, 200, 0.01)
end)

test("mistakes are named", function(t)
  t.fails(function() behaviours.add(game.spawn(bug), "waeve") end, "there is no behaviour 'waeve'")
  t.fails(function() behaviours.add(game.spawn(bug), "weave", { width = 1 }) end, "'weave' has no setting 'width'")
end)
