local powerups = require "lib:powerups"

local holder = game.define("entity", "test_holder", { data = { starts = 0, ticks = 0, stops = 0 } })

local function count(key)
  return function(e) e.data[key] = e.data[key] + 1 end
end

local glow = game.define("powerup", "test_glow", {
  duration = 1, start = count("starts"), tick = count("ticks"), stop = count("stops"),
})
local pop = game.define("powerup", "test_pop", { duration = 0, weight = 0, start = count("starts") })

test("a power-up starts once, lasts its time from the last top-up, and stops once", function(t)
  local e = game.spawn(holder)
  powerups.give(e, glow)
  t.step(30)
  powerups.give(e, glow)
  t.step(59)
  t.ok(powerups.active(e, glow) and powerups.anyone(glow))
  t.step()
  t.ok(not powerups.anyone(glow))
  t.equal({ e.data.starts, e.data.ticks, e.data.stops }, { 1, 90, 1 })
end)

test("an instant one is never held, and clear stops the rest", function(t)
  local e = game.spawn(holder)
  powerups.give(e, pop)
  powerups.give(e, glow)
  t.equal(#powerups.held(e), 1)
  powerups.clear(e)
  t.equal({ e.data.starts, e.data.stops, #powerups.held(e) }, { 2, 1, 0 })
end)

test("pick leaves out what it is told to, and what has no weight", function(t)
  local except = {}
  for _, name in ipairs(game.defined("powerup")) do except[name] = name ~= glow and name ~= pop end
  for _ = 1, 20 do t.equal(powerups.pick(except), glow) end
  t.equal(powerups.label(game.definition("powerup", glow)), "TEST GLOW")
end)

test("a bare name is refused", function(t)
  t.fails(function() powerups.active(game.spawn(holder), "test_glow") end, 'full name, like "lib:test_glow"')
end)
