local day = require "day"
local players = require "asteroids:players"
local waves = require "asteroids:waves.current"
local state = game.state { log = {} }

local function note(...)
  local number = waves.current().number
  state.log[number] = state.log[number] or {}
  table.insert(state.log[number], table.concat({ ... }, " "))
end

game.on("asteroids:wave_started", function()
  note(waves.current().name or "plain")
  for rock in game.each("rock") do
    note(rock.x, rock.y, rock.vx, rock.vy, rock.data.shape_seed or 0, rock.data.mineral or "")
  end
end)
game.on("late", function()
  for enemy in game.each("arriving") do
    if not (enemy.data.noted or enemy.data.master) then note(enemy.type, enemy.x, enemy.y, enemy.vx) end
    enemy.data.noted = true
  end
end)
game.on("spawn", function(entity)
  if entity:has("powerup") then note(entity.data.powerup) end
end)
game.wrap("choose_twist", function(inner, args)
  local forced = game.definition("daily:twist", game.defined("daily:twist")[game.seed - 1000] or "none")
  return forced and forced.sort == args.sort and forced.id or inner(args)
end)

local function begin(t, options)
  t.restart(options)
  t.step(31)
  t.tap("fire")
  t.ok(not game.frozen, "fire begins the game")
end

-- Flies about for a part of each wave, then destroys it all in the order given.
local function play(t, seed, style)
  t.resize(style.width, style.height)
  begin(t, { seed = seed, players = style.players })
  for _, action in ipairs(style.keys) do t.hold(action) end
  for number = 1, 4 do
    t.step_until(function() return waves.current().number == number end, 400)
    for ship in game.each("ship") do game.call("asteroids:grant_grace", { ship = ship, seconds = 60 }) end
    for _ = 1, style.draws do math.random() end
    t.step(13 * 60)
    for enemy in game.each("enemy") do enemy:destroy() end
    local kills = 0
    t.step_until(function()
      local targets = game.near("rock", players.ship(1), 5000)
      local target = targets[style.newest and #targets or 1] or game.first("boss")
      kills = kills + 1
      if target and not target:has("arriving") then
        local by = (kills <= 25 or target:has("boss")) and players.ship(1) or nil
        game.call("asteroids:kill", { target = target, by = by })
      end
      for _, tag in ipairs { "asteroids:shockwave", "powerup" } do
        for entity in game.each(tag) do entity:destroy() end
      end
      return waves.current().cleared
    end)
  end
  for _, action in ipairs(style.keys) do t.release(action) end
  local log = {}
  for number = 1, 4 do log[number] = table.concat(state.log[number], "\n") end
  return log
end

test("what arrives does not depend on the flying, the window or the number of players", function(t)
  t.set("daily.gift_time", 0)
  local logs = {}
  for index, seed in ipairs { 20301231, 20280229 } do
    logs[index] = play(t, seed, { width = 1280, height = 720, players = 1, keys = {}, draws = 0 })
    local restless = { width = 390, height = 844, players = 2, keys = { "thrust", "left" }, draws = 7, newest = true }
    t.equal(play(t, seed, restless), logs[index])
    t.equal({ game.width, game.height }, { 1080, 720 })
  end
  t.ok(logs[1][1] ~= logs[2][1], "another day differs")
end)

test("every date of a year has three twists and plays, and the year uses the whole pool", function(t)
  local days, seen, mixes, distinct = 0, {}, {}, 0
  for seed = 20280101, 20281231 do
    if not day.name(seed):find("SEED") then
      t.restart { seed = seed }
      game.freeze(false, "card")
      t.step(5)
      t.equal(#day.twists(), 3)
      t.ok(game.count("rock") >= 3 and game.count("ship") == 1)
      local mix = table.concat(state.twists, " ")
      days, distinct, mixes[mix] = days + 1, distinct + (mixes[mix] and 0 or 1), true
      for _, name in ipairs(state.twists) do seen[name] = (seen[name] or 0) + 1 end
    end
  end
  t.equal(days, 366)
  t.ok(distinct > 230, distinct .. " different days")
  for _, name in ipairs(game.defined("daily:twist")) do t.ok((seen[name] or 0) >= 25, name .. " is rare") end
end)

test("each twist can be played", function(t)
  for index, name in ipairs(game.defined("daily:twist")) do
    begin(t, { seed = 1000 + index })
    t.ok(day.has(name))
    t.tap("hyperspace")
    t.autopilot()
    t.step(600)
    t.autopilot(false)
    t.ok(players.get(1).score > 0, name)
  end
end)

test("a twist holds from the first ship and the first wave", function(t)
  for index, name in ipairs(game.defined("daily:twist")) do
    t.restart { seed = 1000 + index }
    if name == "daily:skeleton_crew" then t.equal(players.get(1).lives, 2) end
    if name == "daily:escort" then t.equal(game.count("asteroids:wingman"), 1) end
    if name == "daily:minefield" then t.equal(game.count("asteroids:mine"), 4) end
    if name == "daily:ironclad" then t.ok(game.count("asteroids:mineral") >= 2) end
  end
end)

test("a seed that is no date is named as a seed, and plays", function(t)
  t.equal(day.name(20301231), "31 DECEMBER 2030")
  for _, seed in ipairs { 0, 1, 20300229, 20301301, 20301200, 4294967295, 1000000000000000 } do
    t.equal(day.name(seed), "SEED " .. seed)
    begin(t, { seed = seed })
    t.step(30)
    t.equal(#day.twists(), 3)
  end
end)

test("the card lets go by itself", function(t)
  t.restart()
  t.equal(t.step_until(function() return not game.frozen end), 360)
end)
