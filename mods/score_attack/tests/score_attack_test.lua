local clock = require "clock"
local players = require "asteroids:players"

test("a game lasts exactly three minutes, and the field is never bare", function(t)
  t.restart { seed = 3 }
  t.autopilot()
  local bare = 0
  t.step_until(function()
    if game.count("rock") == 0 then bare = bare + 1 end
    return t.outcome()
  end, 11000)
  t.equal(game.tick, 180 * 60)
  t.ok(bare < 30, bare .. " ticks had no rock")
  t.equal(t.outcome().title, "TIME UP")
  t.equal(t.outcome().scores, { players.get(1).score })
  t.step(120)
  t.equal(t.outcome().scores, { players.get(1).score }, "nothing scores after the end")
end)

test("the first second has rocks, enemies and a power-up", function(t)
  for seed = 1, 10 do
    t.restart { seed = seed }
    t.step(2)
    t.ok(game.count("rock") >= 7 and game.count("enemy") >= 1 and game.count("powerup") == 1)
  end
end)

test("ships never run out, for either player", function(t)
  t.restart { players = 2 }
  for _ = 1, 8 do
    for ship in game.each("ship") do game.call("asteroids:kill", { target = ship }) end
    t.step_until(function() return game.count("ship") == 2 end, 130)
  end
  t.equal(t.outcome(), nil)
end)

test("the rush pays double, brings the mothership and counts the last ten seconds aloud", function(t)
  t.set("score_attack.time", 31)
  t.restart()
  local function worth() return game.call("asteroids:points", { target = game.spawn("asteroids:wasp"), player = 1 }) end
  t.step(59)
  t.equal({ worth(), game.count("boss") }, { 100, 0 })
  t.step()
  t.equal({ worth(), game.count("boss"), clock.left() }, { 200, 1, 30 })
  local beeps = 0
  t.step_until(function()
    for _, sound in ipairs(t.sounds()) do beeps = beeps + (sound == "score_attack:second" and 1 or 0) end
    return t.outcome()
  end)
  t.equal(beeps, 10)
end)

test("a freeze holds the clock", function(t)
  game.freeze(true)
  t.step(100)
  t.equal(clock.left(), 180)
end)
