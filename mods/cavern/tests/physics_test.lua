local cave = require "cave"
local grid = require "grid"
local menu = require "lib:menu"
local steer = require "lib:steer"
local state = game.state()

local function enter(t, number)
  t.step()
  menu.close()
  cave.enter(number)
  t.step()
  return game.first("lander"), game.first("pod")
end

local function place(body, at, vx, vy)
  body:tag("loose")
  body.x, body.y, body.vx, body.vy, body.data.pad = at.x, at.y, vx or 0, vy or 0, nil
end

test("thrust lifts the lander off, and burns 3 of its 100 fuel a second", function(t)
  local lander = enter(t, 1)
  lander.drag = 0
  t.hold("thrust")
  t.step(60)
  t.near(lander.data.fuel, 97)
  t.near(lander.vy, 75 - 270, 2)
  t.near(state.trip.seconds, 1, 0.02)
end)

test("turning upright takes the short way, and stops there", function(t)
  local lander = enter(t, 1)
  place(lander, grid.middle(12, 1))
  lander.angle = 2.5
  t.hold("upright")
  t.step(50)
  t.near(lander.angle, 1.5 * math.pi, 0.001)
end)

test("a gentle landing refuels and repairs, and a fast or tilted one is a crash", function(t)
  for _, case in ipairs { { 90, 0, true }, { 150, 0, false }, { 90, 0.8, false } } do
    local lander, pad = enter(t, 1), game.first("home")
    place(lander, { x = pad.x, y = pad.y - 20 }, 0, case[1])
    lander.angle, lander.data.fuel, lander.data.hull = lander.angle + case[2], 30, 80
    t.step(30)
    t.equal({ lander.data.pad == pad, lander.data.fuel > 40, lander.data.hull > 80 }, { case[3], case[3], case[3] })
  end
end)

test("the tether keeps momentum, never stretches, and never adds energy", function(t)
  t.set("cave.gravity", 0)
  for _ = 1, 20 do
    local lander, pod = enter(t, 2)
    place(lander, grid.middle(27, 14), game.random(-60, 60), game.random(-60, 60))
    place(pod, { x = lander.x, y = lander.y + 100 }, game.random(-60, 60), game.random(20, 90))
    lander.drag, pod.drag, lander.solid, pod.solid = 0, 0, false, false
    local function energy() return steer.speed(lander) ^ 2 + 0.7 * steer.speed(pod) ^ 2 end
    local across, down = lander.vx + 0.7 * pod.vx, lander.vy + 0.7 * pod.vy
    for _ = 1, 90 do
      local before = energy()
      t.step()
      t.ok(game.distance(lander, pod) < 105.01 and energy() < before + 0.01)
    end
    t.near(lander.vx + 0.7 * pod.vx, across, 0.01)
    t.near(lander.vy + 0.7 * pod.vy, down, 0.01)
  end
end)

test("wild flying takes neither the lander nor the pod into rock", function(t)
  t.set("lander.damage", 0)
  t.set("lander.burn", 0)
  local lander, pod = enter(t, 2)
  place(lander, { x = pod.x, y = pod.y - 90 })
  for _ = 1, 150 do
    for _, action in ipairs { "left", "right", "thrust" } do
      (math.random() < 0.6 and t.hold or t.release)(action)
    end
    t.step(30)
    for body in game.each("loose") do
      local map, cells, column, row = cave.level().map, "", grid.cell(body)
      for _, side in ipairs(grid.SIDES) do cells = cells .. grid.at(map, column + side[1], row + side[2]) end
      t.ok(cells ~= "####", body.type)
    end
  end
  t.ok(pod:has("loose"))
end)

test("a turret aims for 0.9 s before it fires, and never through rock", function(t)
  t.set("cave.gravity", 0)
  local lander, turret = enter(t, 2), game.first("turret")
  place(lander, { x = turret.x, y = turret.y - 400 })
  t.step(200)
  t.equal({ turret.data.charge, game.count("missile") }, { 0, 0 })
  place(lander, { x = turret.x, y = turret.y + 150 })
  t.near(t.step_until(function() return game.first("missile") end), 54, 1)
  t.step(50)
  t.equal(lander.data.hull, 75)
  t.hold("fire")
  t.step_until(function() return not turret.alive end, 60)
  t.equal(state.trip.points, 150)
end)

test("wind carries the lander, and water lifts it", function(t)
  local lander = enter(t, 3)
  place(lander, grid.middle(30, 11))
  t.step(30)
  t.near(lander.vx, 33, 1)
  lander = enter(t, 5)
  place(lander, grid.middle(68, 28))
  t.step(30)
  t.ok(lander.vy < -15)
end)

test("a gate burns only while it is shut", function(t)
  t.set("cave.gravity", 0)
  t.set("turret.range", 0)
  local lander, gate = enter(t, 4), game.first("gate")
  t.step_until(function() return gate.data.open_for > 3.3 end)
  place(lander, gate)
  t.step(195)
  t.equal(lander.data.hull, 100)
  t.step_until(function() return not lander.alive end, 60)
end)

test("lava waits until the pod is taken, and then destroys a lander that lingers", function(t)
  t.set("cave.gravity", 0)
  t.set("turret.range", 0)
  local lander, pod = enter(t, 6)
  local lava = state.lava
  t.step(60)
  t.equal(state.lava, lava)
  place(lander, { x = pod.x, y = pod.y - 60 })
  t.step(61)
  t.near(state.lava, lava - 17, 0.01)
  t.step_until(function() return not lander.alive end, 15 * 60)
end)

test("the camera draws back at speed, and the minimap holds the level in any window", function(t)
  local lander = enter(t, 6)
  place(lander, grid.middle(20, -1), 400)
  t.step(120)
  t.ok(game.camera().zoom < 1 and game.in_view(lander.x, lander.y))
  for _, size in ipairs { { 800, 600 }, { 390, 844 } } do
    t.resize(size[1], size[2])
    t.step()
    local x, y, width, height = table.unpack(game.camera("lib:map").area)
    local right, bottom = game.to_view(cave.level().width, cave.level().height, "lib:map")
    t.near(right, x + width, 0.01)
    t.near(bottom, y + height, 0.01)
    t.ok(right < game.view_width)
  end
end)
