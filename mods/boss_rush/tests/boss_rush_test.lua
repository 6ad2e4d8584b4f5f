local fights = require "fights"
local players = require "asteroids:players"
local profile = game.profile()

local function await_boss(t)
  t.step_until(function() return game.first("boss") and not game.first("boss"):has("arriving") end, 900)
  return game.first("boss")
end

local function beat(t, ticks)
  local boss = await_boss(t)
  game.call("asteroids:grant_grace", { ship = players.ship(1), seconds = 30 })
  t.step(ticks)
  local name = boss.data.label
  game.call("asteroids:kill", { target = boss, by = players.ship(1) })
  t.step()
  return name
end

test("the bosses come in turn, among rocks, and the last one wins the game", function(t)
  t.restart()
  local met = {}
  for number = 1, 6 do
    await_boss(t)
    t.ok(game.count("rock") >= 4)
    met[number] = beat(t, 119)
  end
  t.equal(met, { "MOTHERSHIP", "SERPENT", "CITADEL", "MOTHERSHIP II", "SERPENT II", "CITADEL II" })
  t.step_until(t.outcome, 300)
  t.equal({ t.outcome().title, t.outcome().summary }, { "VICTORY", "Won in 0:12.0" })
  t.near(profile.best[1], 12)
  t.equal(t.outcome().scores, { 2 * (3000 + 5000 + 8000) + 6 * 88 * 200 + 10 * 3000 })
  t.equal(t.figures()[4], { label = "Mothership II", value = "0:02.0" })
end)

test("a slower fight scores less, and rocks score nothing", function(t)
  local function score(ticks)
    t.restart()
    game.call("asteroids:kill", { target = game.first("rock"), by = players.ship(1) })
    t.equal(players.get(1).score, 0)
    beat(t, ticks)
    return players.get(1).score
  end
  t.equal(score(59) - score(359), 5 * 200)
end)

test("rocks are made up during a fight", function(t)
  t.restart()
  await_boss(t)
  for rock in game.each("rock") do rock:destroy() end
  t.step(125)
  t.equal(game.count("rock"), 1)
end)

test("losing every ship ends the game with the bosses beaten, and keeps no time", function(t)
  t.restart()
  beat(t, 1)
  await_boss(t)
  players.get(1).lives = 1
  game.call("asteroids:kill", { target = players.ship(1) })
  t.step_until(t.outcome, 120)
  t.equal(t.outcome().summary, "1 of 6 bosses")
  t.equal(profile.best, {})
end)

test("a last ship that falls with the last boss has won", function(t)
  t.restart()
  for _ = 1, 6 do beat(t, 1) end
  players.get(1).lives = 1
  game.call("asteroids:kill", { target = players.ship(1) })
  t.step_until(t.outcome, 300)
  t.equal(t.outcome().title, "VICTORY")
end)

test("the autopilot can win, and keeps no time", function(t)
  for seed = 1, 8 do
    t.restart { seed = seed }
    t.autopilot()
    t.step_until(t.outcome, 900 * 60)
    if t.outcome().title then break end
  end
  t.equal(t.outcome().title, "VICTORY")
  t.ok(fights.total() > 30)
  t.equal(profile.best, {})
end)
