local steer = require "lib:steer"
local vector = require "lib:vector"

local function ship_at(x, y)
  return game.spawn("asteroids:ship", { x = x, y = y, angle = 0 })
end

test("there are no images, and everything that collides is a circle", function(t)
  t.equal(game.defined("image"), {})
  t.restart()
  t.set("powerup.chance", 0.3)
  t.set("saucer.from_wave", 1)
  t.set("saucer.first", 2)
  t.autopilot()
  local seen = {}
  for _ = 1, 40 do
    t.step(30)
    for entity in game.each() do
      t.equal(entity.polygon, nil, entity.type)
      seen[entity.type:match(":(.*)")] = entity.radius > 0
    end
  end
  t.ok(seen.ship and seen.rock and seen.bullet and seen.large_saucer and seen.powerup)
end)

test("a rocket and a rock touch at the sum of their radii, in every direction", function(t)
  local ship, rock = ship_at(300, 300), game.spawn("asteroids:rock")
  for step = 1, 24 do
    for _, gap in ipairs { -0.1, 0.1 } do
      local x, y = vector.polar(step * vector.TURN / 24, ship.radius + rock.radius + gap)
      rock.x, rock.y = 300 + x, 300 + y
      t.equal(game.touching(ship, rock), gap < 0)
    end
  end
end)

test("there are three rocks, each with its own colour, and pieces take after their parent", function(t)
  local colors = {}
  for _ = 1, 12 do
    local rock = game.spawn("asteroids:rock", { x = 100, y = 100 })
    colors[rock.data.boulder] = rock.color
    for _, piece in ipairs(game.call("asteroids:split", { rock = rock })) do
      t.equal({ piece.data.boulder, piece.color }, { rock.data.boulder, rock.color })
      t.ok(piece.radius < rock.radius)
    end
    game.spawn("asteroids:bullet")
  end
  t.equal(colors, { "#f2c66d", "#cb93e0", "#9cebd2" })
end)

test("bullets are red dots", function(t)
  local bullet = game.call("asteroids:fire", { ship = ship_at(100, 100) })
  t.equal({ bullet.color, bullet.radius }, { "#ff3030", 4 })
end)

test("the rocket moves only along its heading, even after a push from the side", function(t)
  local ship = ship_at(300, 300)
  t.hold("thrust")
  for tick = 1, 120 do
    if tick == 30 then t.hold("left") end
    if tick == 60 then steer.push(ship, ship.angle + math.pi / 2, 200) end
    if tick == 90 then t.release("thrust") end
    t.step()
    t.near(vector.turn(ship.angle, steer.course(ship)), 0, 1e-4)
  end
end)

test("speed and turning both ease off after the keys are released", function(t)
  local ship = ship_at(300, 300)
  t.hold("thrust")
  t.hold("right")
  t.step(40)
  t.release("thrust")
  t.release("right")
  local speed, turn = steer.speed(ship), game.get("ship.turn_rate") * game.dt
  for _ = 1, 20 do
    local angle = ship.angle
    t.step()
    local new_speed, new_turn = steer.speed(ship), vector.turn(angle, ship.angle)
    t.ok(new_speed < speed and new_speed > 0.9 * speed and new_turn < turn and new_turn > 0.7 * turn)
    speed, turn = new_speed, new_turn
  end
  t.step(400)
  t.near(steer.speed(ship), 0, 0.1)
end)

test("exhaust appears above a speed, and grows with speed and with size", function(t)
  local ship = ship_at(300, 300)
  local function flame(speed)
    ship.vx = speed
    return game.call("astronaut:flame_length", { ship = ship })
  end
  t.equal({ flame(0), flame(50) }, { 0, 0 })
  t.near(flame(150), 22)
  t.near(flame(250), 44)
  t.set("astronaut.size", 2)
  t.step()
  t.near(flame(250), 88)
end)

test("the astronaut bails out of a lost rocket, and drifts away harmlessly", function(t)
  game.call("asteroids:damage", { target = ship_at(300, 300) })
  local castaway = game.first("astronaut:castaway")
  t.ok(not castaway.solid)
  t.near(t.step_until(function() return not castaway.alive end), 180, 1)
end)

test("the autopilot comes to rest on its aim instead of swinging past it", function(t)
  local ship = ship_at(300, 300)
  game.spawn("asteroids:rock", { x = 300, y = 500, solid = false })
  t.set("autopilot.miss", 0)
  t.autopilot()
  for _ = 1, 90 do
    t.step()
    t.ok(ship.angle < math.pi / 2 + 0.08)
  end
  t.near(ship.angle, math.pi / 2, 0.08)
end)
