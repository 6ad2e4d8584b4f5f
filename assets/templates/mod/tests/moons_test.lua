-- `rubble test` runs each tests/*_test.lua. A test starts on an empty field.

test("moons follow the ship, and go when it does", function(t)
  local ship = game.spawn("asteroids:ship", { x = 400, y = 300, vx = 50 })
  t.step(20)
  t.equal(game.count("my_mod:moon"), game.get("my_mod.moons"))
  for moon in game.each("my_mod:moon") do
    t.near(game.distance(moon, ship), game.get("my_mod.distance"))
  end
  ship:destroy()
  t.step()
  t.equal(game.count("my_mod:moon"), 0)
end)

test("a moon smashes a rock, then rests", function(t)
  t.set("my_mod.moons", 1)
  t.set("my_mod.distance", 200)
  t.set("my_mod.rest", 0.5)
  game.spawn("asteroids:ship", { x = 400, y = 300 })
  t.step()
  local moon = assert(game.first("my_mod:moon"))
  local rock = game.spawn("asteroids:rock", { x = moon.x, y = moon.y })
  t.step()
  t.equal(rock.alive, false)
  t.equal(moon.solid, false)
  for piece in game.each("rock") do piece:destroy() end
  t.step(31)
  t.equal(moon.solid, true)
end)
