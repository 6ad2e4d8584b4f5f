local state = game.state { log = {} }
game.on("spawn", function(e) table.insert(state.log, "spawn " .. e.id) end)
game.on("destroy", function(e) table.insert(state.log, ("destroy %d at %g"):format(e.id, e.x)) end)

local function ids(tag)
  local list = {}
  for e in game.each(tag) do list[#list + 1] = e.id end
  return list
end

test("position gains velocity, then velocity loses drag", function(t)
  local e = game.spawn("ball", { x = 100, y = 100, vx = 60, spin = 6, drag = 1.2 })
  t.step()
  t.near(e.x, 101)
  t.near(e.vx, 60 * 0.98)
  t.near(e.angle, 0.1)
end)

test("nothing has drag or a limited life unless given one", function(t)
  local e = game.spawn("ball", { vx = 5 })
  t.step(600)
  t.equal({ e.vx, e.life, e.drag, e.mass, e.scale, e.time_scale, e.layer }, { 5, nil, 0, 1, 1, 1, 0 })
end)

test("a life of two seconds is 120 ticks, and twice that at half time", function(t)
  local quick, slow = game.spawn("ball", { life = 2 }), game.spawn("ball", { life = 2, time_scale = 0.5 })
  t.equal(t.step_until(function() return not quick.alive end), 120)
  t.equal(t.step_until(function() return not slow.alive end), 120)
end)

test("each gets its own copy of the type's data, under what was given", function(t)
  local a, b = game.spawn("ball", { data = { hp = 1 } }), game.spawn("ball")
  a.data.parts[1] = 9
  t.equal(a.data, { hp = 1, parts = { 9, 2 } })
  t.equal(b.data, { hp = 3, parts = { 1, 2 } })
end)

test("fields read back as they were set", function(t)
  local e = game.spawn("ball")
  for field, value in pairs { x = 0.1, color = "#ff8800", fill = "#00000080", layer = -3, swept = true, blend = "add",
    line_width = 4, alpha = 0.25, visible = false, polygon = { 0.1, 0, 9, 0, 0, 9 } } do
    e[field] = value
    t.equal(e[field], value, field)
  end
  e.radius = 7
  t.equal({ e.radius, e.polygon, e.type }, { 7, nil, "contract:ball" })
end)

test("tags come and go, and the full type name is one", function(t)
  local e = game.spawn("ball", { tags = { "hot" } })
  t.equal(e.tags, { "ball", "hot" })
  e:untag "hot"
  e:tag "cold"
  t.equal({ e:has "hot", e:has "cold", e:has "contract:ball" }, { false, true, true })
  t.equal({ game.count "hot", game.count "cold", game.count "contract:ball", game.count() }, { 0, 1, 1, 1 })
end)

test("each goes in spawn order, skipping the newly spawned and the newly dead", function(t)
  local made = { game.spawn "ball", game.spawn "ball", game.spawn "ball" }
  local seen = {}
  for e in game.each "ball" do
    seen[#seen + 1] = e.id
    made[2]:destroy()
    game.spawn "ball"
  end
  t.equal(seen, { 1, 3 })
  t.equal(ids "ball", { 1, 3, 4, 5 })
end)

test("each keeps its place while a test plays ticks inside the loop", function(t)
  for _ = 1, 6 do game.spawn "ball" end
  local seen = {}
  for e in game.each "ball" do
    seen[#seen + 1] = e.id
    e:destroy()
    t.step()
    game.spawn "ball"
  end
  t.equal(seen, { 1, 2, 3, 4, 5, 6 })
end)

test("destroy is immediate and repeatable, and the dead are readable until the tick ends", function(t)
  local e = game.spawn("ball", { x = 5 })
  e:destroy()
  e:destroy()
  t.equal(state.log, { "spawn 1", "destroy 1 at 5" })
  t.equal({ e.alive, e.x, e.data.hp, game.count "ball" }, { false, 5, 3, 0 })
  t.step()
  t.equal({ e.alive, e.id, e.type }, { false, 1, "contract:ball" })
  t.fails(function() return e.x end, "contract:ball #1 was destroyed")
  e:destroy()
end)

test("using a dead entity never touches the one spawned after it", function(t)
  local old = game.spawn "ball"
  old:destroy()
  for _ = 1, 2 do
    local new = game.spawn("ball", { x = 1 })
    t.fails(function() old.x = 99 end, "was destroyed")
    t.fails(function() old:tag "hot" end, "was destroyed")
    t.equal({ new.x, new:has "hot", new.id > old.id }, { 1, false, true })
    t.step()
  end
end)

test("NaN and infinity are refused wherever they could enter", function(t)
  local e = game.spawn "ball"
  for _, bad in ipairs { 0 / 0, math.huge, -math.huge } do
    for _, field in ipairs { "x", "y", "vx", "vy", "angle", "spin", "drag", "mass", "scale", "life", "radius",
      "alpha" } do
      t.fails(function() e[field] = bad end, ("'%s' must be a finite number"):format(field))
      t.fails(function() game.spawn("ball", { [field] = bad }) end, field)
    end
    t.fails(function() e.polygon = { 0, 0, 1, bad, 2, 0 } end, "item 4")
    t.fails(function() game.after(bad, "never") end, "finite")
    t.fails(function() game.nearest("ball", { x = bad, y = 0 }) end, "'x'")
  end
  t.equal(game.count "ball", 1)
end)

test("a wrong call names the field and suggests the nearest", function(t)
  local e = game.spawn "ball"
  t.fails(function() e.xv = 1 end, "entity has no field 'xv'; did you mean 'vx'? Keep your own values in entity.data")
  t.fails(function() return e.angel end, "did you mean 'angle'?")
  t.fails(function() game.spawn("ball", { radus = 1 }) end, "did you mean 'radius'?")
  t.fails(function() game.spawn "bal" end, "did you mean 'contract:ball'?")
  t.fails(function() game.spwan "ball" end, "did you mean 'spawn'?")
  t.fails(function() game[{}] = 1 end, "must be a string, not a table") -- luacheck: ignore 122
  t.fails(function() game.input "fier" end, "did you mean 'fire'?")
  t.fails(function() e.x = "1" end, "must be a number, not a string")
  t.fails(function() e.id = 7 end, "read-only")
  t.fails(function() e.destroy() end, "with a colon")
  t.fails(function() e.color = { 255, 0, 0 } end, "from 0 to 1")
end)

test("a polygon has 3 to 1,024 vertices", function(t)
  local function ring(count)
    local points = {}
    for i = 1, count do
      points[2 * i - 1], points[2 * i] = math.cos(i / count * 2 * math.pi), math.sin(i / count * 2 * math.pi)
    end
    return { polygon = points }
  end
  t.equal(#game.spawn("ball", ring(1024)).polygon, 2048)
  t.fails(function() game.spawn("ball", ring(1025)) end, "the limit is 1024")
  t.fails(function() game.spawn("ball", ring(2)) end, "at least 3")
  t.fails(function() game.spawn("ball", { polygon = { 0, 0, 1, 1, 2, 0, 5 } }) end, "odd")
end)

test("queries go the short way round", function(t)
  local here, across, far = game.spawn("ball", { x = 10, y = 300 }), game.spawn("ball", { x = 760, y = 300 }),
    game.spawn("ball", { x = 300, y = 300 })
  t.equal({ game.offset(here, across) }, { -50, 0 })
  t.equal({ game.nearest("ball", here) }, { across, 50 })
  t.equal(game.nearest("ball", here, 49), nil)
  t.equal(game.near("ball", { x = 0, y = 300 }, 100), { here, across })
  local hit, distance = game.ray("ball", here, 0, 1000)
  t.equal(hit, far)
  t.near(distance, 270)
end)
