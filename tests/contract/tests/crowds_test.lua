local function ball(x, y, fields)
  fields = fields or {}
  fields.x, fields.y = x, y
  return game.spawn("contract:ball", fields)
end

local CENTER = { x = 400, y = 300 }

local function pushed(x, y, force)
  local probe = ball(x, y)
  game.force("ball", force)
  local vx, vy = probe.vx, probe.vy
  probe:destroy()
  return vx, vy
end

test("pull, swirl and wind add up to one tick's worth", function(t)
  local vx, vy = pushed(500, 300, { center = CENTER, pull = 60, swirl = 120, wind_x = 180, wind_y = 600 })
  t.near(vx, -1 + 3)
  t.near(vy, 2 + 10)
end)

test("a force goes the short way across a seam, and no farther than its range", function(t)
  t.near(pushed(790, 300, { center = { x = 10, y = 300 }, pull = 60, range = 20 }), 1)
  t.equal(pushed(789, 300, { center = { x = 10, y = 300 }, pull = 60, range = 20 }), 0)
end)

test("each falloff", function(t)
  for falloff, strength in pairs { none = 1, linear = 0.2, inverse = 0.25, inverse_square = 0.0625, spring = 4 } do
    t.near(pushed(200, 300, { center = CENTER, pull = 60, falloff = falloff, core = 50, range = 250 }), strength)
  end
  t.near(pushed(390, 300, { center = CENTER, pull = 60, falloff = "inverse_square", core = 50 }), 1)
end)

test("a force spares its own centre, and keeps to each entity's time", function(t)
  local sun, slow, inside = ball(400, 300), ball(300, 300, { time_scale = 0.5, mass = 9 }), ball(400, 300)
  game.force("ball", { center = sun, pull = 60, wind_y = 60 })
  t.equal({ sun.vx, sun.vy, inside.vx }, { 0, 0, 0 })
  t.near(slow.vx, 0.5)
end)

test("a current with a ring gathers each entity into a lane of its own", function(t)
  for index = 1, 40 do ball(index * 19, index * 14) end
  for _ = 1, 500 do
    game.force("ball", { center = CENTER, pull = 150, grip = 20, ring = { 100, 200 } })
    t.step()
  end
  local nearest, farthest = math.huge, 0
  for each in game.each "ball" do
    nearest, farthest = math.min(nearest, game.distance(each, CENTER)), math.max(farthest, game.distance(each, CENTER))
  end
  t.near(nearest, 103, 3.1)
  t.near(farthest, 197, 3.1)
end)

test("speeds are held within their limits, and entities face their course", function(t)
  local fast, slow, still = ball(1, 1, { vy = 500 }), ball(1, 1, { vx = -1 }), ball(1, 1, { angle = 2 })
  game.force("ball", { min_speed = 10, max_speed = 100, face = true })
  t.near(fast.vy, 100)
  t.near(fast.angle, math.pi / 2)
  t.near(slow.vx, -10)
  t.equal({ still.vx, still.angle }, { 0, 2 })
end)

test("a flock parts, gathers and aligns", function(t)
  for rule, change in pairs { separation = -0.5, cohesion = 0.25, alignment = 8 } do
    local first, second = ball(795, 300), ball(5, 300, { vx = 8 })
    game.flock("ball", { range = 40, [rule] = 60 })
    t.near(first.vx, change)
    t.near(second.vx, 8 - change)
    first:destroy()
    second:destroy()
  end
end)

test("a flock that begins in one place spreads out", function(t)
  for _ = 1, 300 do ball(400, 300) end
  for _ = 1, 120 do
    game.flock("ball", { range = 20, separation = 300, max_speed = 100 })
    t.step()
  end
  t.ok(#game.near("ball", CENTER, 30) < 30)
end)

test("set_each sets one field of those with the tag, and queries see it", function(t)
  local first, second, shot = ball(1, 1), ball(2, 2), game.spawn("contract:shot")
  t.equal(#game.near("ball", { x = 400, y = 1 }, 5), 0)
  for field, value in pairs { x = 400, color = "#102030", solid = false, layer = 3, life = 2, blend = "add" } do
    game.set_each("ball", field, value)
    t.equal({ first[field], second[field], shot[field] ~= value }, { value, value, true })
  end
  t.equal(#game.near("ball", { x = 400, y = 1 }, 5), 2)
  game.set_each("ball", "life", nil)
  t.equal(first.life, nil)
end)

test("each_except passes over a tag", function(t)
  local seen = {}
  for index = 1, 5 do ball(index, 0, { tags = index % 2 == 1 and { "odd" } or nil }) end
  for each in game.each_except("ball", "odd") do seen[#seen + 1] = each.x end
  t.equal(seen, { 2, 4 })
end)

test("mistakes say what would work", function(t)
  for message, call in pairs {
    ["'pull' needs a 'center'"] = { game.force, { pull = 1 } },
    ["did you mean 'center'"] = { game.force, { centre = CENTER } },
    ["needs a 'range'"] = { game.force, { center = CENTER, falloff = "linear" } },
    ["'min_speed' is more than 'max_speed'"] = { game.force, { min_speed = 2, max_speed = 1 } },
    ["'range'"] = { game.flock, {} },
    ["'spacing' is more than 'range'"] = { game.flock, { range = 1, spacing = 2 } },
    ["cannot set 'radius'"] = { game.set_each, "radius", 1 },
    ["did you mean 'color'"] = { game.set_each, "colour", "#fff" },
    ["'mass' must be"] = { game.set_each, "mass", 0 },
  } do
    local worked, problem = pcall(call[1], "ball", call[2], call[3])
    t.ok(not worked and problem:find(message, 1, true), message .. ": " .. tostring(problem))
  end
end)
