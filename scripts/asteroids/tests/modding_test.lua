-- What a mod that knows only the tags, rules and kinds can rely on.
local players = require "players"
local waves = require "waves.current"

local state = game.state { test_muted = "", test_touches = 0 }

local blob = game.define("entity", "test_blob", { radius = 20 })
local late_wave = game.define("wave", "test_late", { from = 50, rocks = 0, boss = "test_blob" })

game.contact("ship", blob, function() state.test_touches = state.test_touches + 1 end)

local RULES = { "fire", "damage", "split", "points", "award", "wave", "send_saucers" }
for _, rule in ipairs(RULES) do
  game.wrap(rule, function(inner, args)
    if state.test_muted ~= rule then return inner(args) end
  end)
end

local function tagged(tag, radius)
  return game.spawn(blob, { x = 200, y = 200, tags = { tag }, radius = radius })
end

test("anything tagged enemy is shot for points, and kills on touch", function(t)
  local enemy = tagged("enemy")
  game.spawn("asteroids:bullet", { x = 200, y = 200 })
  t.step()
  t.equal({ enemy.alive, players.get(1).score }, { false, 200 })
  for _, tag in ipairs { "enemy", "enemy_shot", "rock" } do
    t.clear()
    local ship, other = game.spawn("asteroids:ship", { x = 200, y = 200 }), tagged(tag)
    t.step()
    t.equal({ ship.alive, other.alive }, { false, false }, tag)
  end
end)

test("anything tagged rock is sized by its radius", function(t)
  t.equal(game.call("points", { target = tagged("rock", 10), player = 1 }), 100)
  t.equal(#game.call("split", { rock = tagged("rock", 45) }), 2)
end)

test("anything tagged powerup is collected, after its own mod's contact", function(t)
  game.spawn("asteroids:ship", { x = 200, y = 200 })
  local pickup = tagged("powerup")
  t.step(2)
  t.equal({ pickup.alive, state.test_touches }, { false, 1 })
end)

test("damage may be blamed on nothing, or on something long gone", function(t)
  local bullet = game.spawn("bullet")
  bullet:destroy()
  game.call("damage", { target = tagged("enemy"), by = bullet, amount = 1 })
  t.step()
  game.call("damage", { target = tagged("enemy"), by = bullet, amount = 1 })
  game.call("damage", { target = tagged("enemy") })
  t.equal({ game.count("enemy"), players.get(1).score }, { 0, 200 })
end)

test("a new wave is played as soon as it can be, even with no rocks", function(t)
  game.call("begin_wave", { number = 50 })
  t.step()
  t.equal({ waves.current().name, game.count(blob) }, { late_wave, 1 })
end)

test("a misspelt enemy is named", function(t)
  t.fails(function() game.call("send_squad", { type = "asteroids:wsap" }) end, "asteroids:wsap")
end)

test("the game plays on with any one contract rule doing nothing", function(t)
  for _, rule in ipairs(RULES) do
    t.restart()
    t.clear()
    state.test_muted = rule
    game.spawn("ship", { x = 300, y = 300 })
    game.call("begin_wave", { number = 5 })
    t.autopilot()
    t.step(800)
    local scoreless = rule == "damage" or rule == "points" or rule == "award" or rule == "wave"
    if rule ~= "fire" then t.equal(players.get(1).score == 0, scoreless, rule) end
  end
end)
