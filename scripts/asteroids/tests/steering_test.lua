local players = require "players"
local vector = require "lib:vector"

local function begin(t, choices, count)
  for name, value in pairs(choices) do t.set("asteroids:controls." .. name, value) end
  t.restart { players = count }
  for rock in game.each("rock") do rock:destroy() end
  return players.ship(1), players.ship(2)
end

local function figure(t, label)
  for _, line in ipairs(t.figures()) do
    if line.label == label then return line.value end
  end
end

test("with the mouse, the ship turns to the pointer no faster than by keys", function(t)
  local ship = begin(t, { steering = "mouse" })
  for _, angle in ipairs { 0.3, 3, -2.5, 1 } do
    local x, y = vector.polar(angle, 200)
    t.aim(ship.x + x, ship.y + y)
    for _ = 1, 70 do
      local before = ship.angle
      t.step()
      t.ok(math.abs(ship.angle - before) <= game.get("ship.turn_rate") * game.dt + 1e-9)
    end
    t.near(vector.turn(ship.angle, angle), 0, 0.01)
  end
end)

test("auto-fire is each player's own", function(t)
  begin(t, { auto_fire2 = true }, 2)
  t.step(30)
  t.equal(players.get(1).shots, 0)
  t.equal(players.get(2).shots, 3)
end)

test("auto-fire taps a gun that does not repeat", function(t)
  t.set("bullet.repeats", false)
  begin(t, { auto_fire = true })
  t.step(45)
  t.equal(players.get(1).shots, 3)
end)

test("the figures count what the players did, and stop at the end", function(t)
  local ship = begin(t, {})
  game.spawn("rock", { x = ship.x, y = ship.y - 150, vx = 0, vy = 0 })
  t.tap("fire")
  t.step(19)
  game.finish()
  t.tap("fire")
  t.equal({ figure(t, "Rocks broken"), figure(t, "Shots fired"), figure(t, "Shots that hit") }, { 1, 1, 1 })
  t.equal(figure(t, "Time"), "0:00")
end)
