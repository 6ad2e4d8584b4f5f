-- A run, from its first choice to its report.
local deck = require "deck"
local draft = require "draft"
local ending = require "ending"
local menu = require "lib:menu"
local players = require "asteroids:players"
local progress = require "progress"
local route = require "route"
local verdicts = require "hazards.verdicts"
local waves = require "asteroids:waves.current"

local RECIPE = game.read("README.md"):match "```lua\n(.-)```"
assert(load(RECIPE))()

local function press(t, action, player)
  t.step(22)
  t.tap("lib:menu_" .. action, player)
end

local function embark(t, options)
  t.restart(options)
  for player = 1, game.players do press(t, "choose", player) end
end

local function held(player) return #deck.hand(player or 1).cards end

local function win_wave(t)
  t.step_until(function()
    for thing in game.each("voyage:tide") do thing:destroy() end
    for _, tag in ipairs { "enemy", "rock" } do
      for thing in game.each(tag) do game.call("asteroids:kill", { target = thing }) end
    end
    return menu.is_open()
  end, 900)
end

local function go_out(player)
  players.get(player).lives = 1
  game.call("asteroids:kill", { target = players.ship(player) })
end

test("the README's card is short, is dealt, and works", function(t)
  t.ok(select(2, RECIPE:gsub("\n", "")) <= 15)
  t.ok(table.concat(game.call("deal", { player = 1, count = 100 }), " "):find "encore")
  local ship = game.spawn("asteroids:ship", { x = 100, y = 100 })
  game.call("give", { player = 1, card = "voyage:encore" })
  game.call("asteroids:kill", { target = game.spawn("asteroids:wasp", { x = 500, y = 500 }), by = ship })
  t.equal(game.count("bullet"), 6)
end)

test("a first run begins with the Dart and a card, and has enemies within five seconds", function(t)
  embark(t)
  t.equal({ deck.hand(1).cards[1], held(), game.frozen }, { "voyage:dart", 2, false })
  t.step(5 * 60)
  t.ok(game.count("enemy") >= 2 and game.count("rock") >= 7)
end)

test("a deal has no card that is held, locked or there twice", function(t)
  for _ = 1, 20 do
    local dealt = game.call("deal", { player = 1, count = 3 })
    t.ok(dealt[1] ~= dealt[2] and dealt[2] ~= dealt[3] and dealt[1] ~= dealt[3])
    for _, name in ipairs(dealt) do t.ok(not deck.holds(1, name) and deck.card(name).unlock == 0, name) end
    game.call("give", { player = 1, card = dealt[1] })
  end
  t.fails(function() game.call("give", { player = 1, card = "voyage:joker" }) end, "no card 'voyage:joker'")
end)

test("the menu shows the code of the card in focus, turns the page, and comes back", function(t)
  t.restart()
  press(t, "back")
  local first = draft.reading()
  t.ok(first.code:find('game.define("card"', 1, true))
  press(t, "choose")
  local second = draft.reading()
  press(t, "back")
  press(t, "right")
  press(t, "back")
  t.ok(second ~= first and draft.reading() == second)
  press(t, "back")
  press(t, "choose")
  t.equal({ deck.hand(1).cards[2], game.frozen }, { second.id, false })
end)

test("two players who ask for the code on one tick read it together, and both get their cards back", function(t)
  t.restart { players = 2 }
  t.step(22)
  t.hold("lib:menu_back", 1)
  t.tap("lib:menu_back", 2)
  t.release("lib:menu_back", 1)
  t.ok(draft.reading())
  press(t, "back")
  for player = 1, 2 do press(t, "choose", player) end
  t.equal({ held(1), held(2), menu.is_open() }, { 2, 2, false })
end)

test("the whole route is won, with a bargain after each sector, and can be flown on", function(t)
  embark(t)
  players.get(1).lives = 99
  for number = 1, route.length() do
    t.step_until(function() return waves.current().number == number end, 600)
    t.equal(game.count("boss"), route.stop().is_boss and 1 or 0)
    win_wave(t)
    while menu.is_open() and not ending.report() do press(t, "choose") end
  end
  local bargains = 0
  for _, name in ipairs(deck.hand(1).cards) do
    bargains = bargains + (deck.card(name).family == "bargain" and 1 or 0)
  end
  t.equal({ bargains, ending.report(), progress.profile.wins }, { 3, "THE RULES ARE YOURS", 1 })
  t.equal({ progress.earned()[1].label, progress.next().label }, { "Anvil", "Needle" })
  while menu.is_open() do press(t, "choose") end
  t.step_until(function() return waves.current().number == route.length() + 1 end, 600)
  t.equal({ route.stop().lap, game.over }, { 1, false })
  go_out(1)
  t.step_until(ending.report, 300)
  press(t, "choose")
  t.equal(t.outcome().summary, "Won, wave 20")
end)

test("the Arbiter goes through each of its laws, however hard it is hit", function(t)
  local arbiter = game.spawn("arbiter", { x = 600, y = 300 })
  for law = 1, 3 do
    t.equal(arbiter.data.law, law)
    for _ = 1, 2 do game.call("asteroids:damage", { target = arbiter, amount = 1e6 }) end
    t.equal(arbiter.alive, law < 3)
    t.step(200)
  end
end)

test("the Arbiter's beam destroys a ship that stays in its line, and spares one that leaves", function(t)
  local stays = game.spawn("asteroids:ship", { x = 300, y = 300 })
  local leaves = game.spawn("asteroids:ship", { x = 900, y = 300, vy = 90 })
  verdicts.pass(game.spawn("arbiter", { x = 600, y = 300, time_scale = 0 }))
  t.step(60)
  t.ok(stays.alive)
  t.step(10)
  t.equal({ stays.alive, leaves.alive }, { false, true })
end)

test("waves cleared in earlier runs open the hulls", function(t)
  t.restart { profile = { waves = 6 } }
  press(t, "left")
  press(t, "left")
  press(t, "choose")
  t.equal(held(), 0, "the Needle is locked")
  press(t, "left")
  press(t, "choose")
  t.equal(deck.hand(1).cards, { "voyage:anvil" })
end)

test("harder runs have fewer ships and tougher enemies", function(t)
  local ships, toughness = math.huge, 0
  for _, difficulty in ipairs { "easy", "normal", "hard" } do
    t.set("voyage.difficulty", difficulty)
    t.restart()
    t.ok(players.get(1).lives < ships and game.call("toughness") > toughness)
    ships, toughness = players.get(1).lives, game.call("toughness")
  end
end)

test("four players each draft, and one revives another", function(t)
  embark(t, { players = 4 })
  t.equal({ held(1), held(2), held(3), held(4), game.frozen }, { 2, 2, 2, 2, false })
  t.clear()
  local far = game.spawn("asteroids:ship", { x = 900, y = 300, data = { player = 1 } })
  game.spawn("asteroids:ship", { x = 300, y = 300, data = { player = 4 } })
  go_out(4)
  t.step(200)
  t.equal(players.ship(4), nil)
  far.x = 350
  t.step(125)
  t.equal({ players.get(4).lives, players.ship(4).x, game.count("voyage:beacon") }, { 1, 300, 0 })
end)

test("an elite takes more hits, and shoots", function(t)
  game.spawn("asteroids:ship", { x = 100, y = 100 })
  local eel = game.spawn("asteroids:eel", { x = 700, y = 400 })
  game.call("promote", { enemy = eel })
  t.ok(not game.call("asteroids:damage", { target = eel, amount = 2 }))
  t.step_until(function() return game.count("enemy_shot") > 0 end, 120)
end)

test("each sector has its own score, in all seven layers", function(t)
  local has_music = table.concat(game.defined "rule", " "):find "asteroids:track"
  for _, number in ipairs { 1, 7, 13, 19 } do
    t.set("wave.first", number)
    t.restart()
    t.step()
    local name = route.stop().sector.music
    for layer in ("pad bass kick snare hat arp lead"):gmatch "%a+" do
      t.ok(game.definition("rubble:music", name).layers[layer], name .. " " .. layer)
    end
    if has_music then t.equal(t.music().track, name) end
  end
end)

test("each sector's hazard comes after a warning", function(t)
  for rule, tag in pairs { send_comet = "voyage:comet", send_flare = "voyage:flame" } do
    game.call(rule)
    t.ok(t.step_until(function() return game.count(tag) > 0 end, 200) > 60)
  end
  t.clear()
  game.call("send_whirlpool")
  local pool = game.first("voyage:whirlpool")
  local ship = game.spawn("asteroids:ship", { x = pool.x + 120, y = pool.y })
  t.step(90)
  t.ok(game.distance(ship, pool) < 110)
end)
