local players = require "players"
local waves = require "waves.current"

local function wipe(tag)
  for entity in game.each(tag) do entity:destroy() end
end

test("wave n has base + step * n rocks, none near a ship", function(t)
  for number = 1, 14 do
    t.clear()
    local ship = game.spawn("ship", { x = 90 * number, y = 50 * number })
    game.call("begin_wave", { number = number })
    t.equal(game.count("rock"), 3 + number)
    for rock in game.each("rock") do t.ok(game.distance(rock, ship) >= 220) end
    t.ok(ship.data.shielded)
  end
end)

test("a cleared wave pays for accuracy, pauses, and gives way to the next", function(t)
  t.restart()
  players.get(1).shots, players.get(1).hits = 10, 5
  wipe("rock")
  t.step()
  t.equal(players.get(1).score, 4 * 200 / 2)
  t.near(t.step_until(function() return game.count("rock") > 0 end), 60 * game.get("wave.pause"), 1)
  t.equal({ waves.current().number, game.count("rock") }, { 2, 5 })
end)

test("an empty field stays empty", function(t)
  t.step(600)
  t.equal(game.count(), 0)
end)

test("a wave ends if a reload takes the last of it away, unless it was always empty", function(t)
  for _, base in ipairs { 0, 3 } do
    t.set("wave.base", base)
    t.set("wave.step", 0)
    t.restart()
    t.clear()
    game.call("recount_wave")
    t.step()
    t.equal(waves.current().cleared ~= nil, base > 0)
  end
end)

test("every wave is played by the twelfth", function(t)
  local seen = { [waves.current().name] = true }
  for number = 2, 12 do seen[game.call("choose_wave", { number = number })] = true end
  for _, name in ipairs(game.defined("wave")) do t.ok(seen[name], name) end
end)

test("enemies come in surges with lulls between, and only so many", function(t)
  game.call("begin_wave", { number = 3 })
  local surges = {}
  for _ = 1, 70 do
    t.step(60)
    if game.count("asteroids:eel") > 0 then surges[#surges + 1] = game.tick // 60 end
    wipe("enemy")
  end
  t.equal(surges, { 6, 18, 30, 42 })
end)

test("an enemy is harmless during its warning, and backs away from a ship that sits on it", function(t)
  local ship = game.spawn("ship", { x = 300, y = 300 })
  local eel = game.call("send_enemy", { type = "asteroids:eel", x = 300, y = 300 })
  t.ok(t.step_until(function() return eel.solid end, 180) > 60 * game.get("arrival.warning"))
  t.ok(ship.alive and eel.visible and game.distance(ship, eel) > game.get("arrival.clearance"))
end)

test("a saucer crosses, shoots and leaves", function(t)
  local ship = game.spawn("ship", { x = 640, y = 20, solid = false })
  local saucer = game.call("send_saucers", {})
  t.step_until(function() return game.first("enemy_shot") end, 200)
  t.step_until(function() return not saucer.alive end, 1000)
  t.ok(ship.alive and players.get(1).score == 0)
end)

test("every enemy destroys a ship that sits still, and is worth points", function(t)
  for _, name in ipairs { "eel", "wasp", "sentry", "lancer", "mine", "mothership", "serpent", "citadel" } do
    t.clear()
    local ship, enemy = game.spawn("ship", { x = 500, y = 300 }), game.spawn(name, { x = 250, y = 300 })
    t.ok(game.call("points", { target = enemy, player = 1 }) > 0, name)
    t.step_until(function() return not ship.alive end, 1800)
  end
end)

test("a boss follows the rocks, holds the wave, and takes its parts with it", function(t)
  for _, number in ipairs { 4, 8, 12 } do
    t.clear()
    game.spawn("ship", { x = 100, y = 100, solid = false })
    game.call("begin_wave", { number = number })
    wipe("rock")
    t.step(600)
    t.ok(game.count("boss") == 1 and not waves.current().cleared)
    game.call("damage", { target = game.first("boss"), amount = 1000 })
    t.step()
    t.ok(game.count("enemy") == 0 and waves.current().cleared)
  end
end)

test("the autopilot clears the first wave", function(t)
  t.restart()
  t.autopilot()
  t.step_until(function() return waves.current().number == 2 end, 3600)
  t.ok(players.get(1).hits <= players.get(1).shots and players.get(1).score > 2000)
end)
