-- Freezing, modifiers, options, bots and endings; and that their names leave earlier mods alone.
local h = require "harness"

local function passes(init, tests)
  h.game("g", init)
  h.write("g/tests/a_test.lua", tests)
  h.contains(h.ok("test", "./g").out, ", 0 failed")
end

h.case("a frozen game holds everything but its input and its count of ticks", function()
  passes([[
    game.define("action", "go", {})
    game.define("entity", "ball", { tags = { "ball" }, radius = 9, vx = 60, life = 1 })
    log = game.state { tick = 0, late = 0, frozen = 0, contacts = 0, rings = 0, presses = 0 }
    for _, event in ipairs { "tick", "late" } do game.on(event, function() log[event] = log[event] + 1 end) end
    game.on("ring", function() log.rings = log.rings + 1 end)
    game.contact("ball", "ball", function() log.contacts = log.contacts + 1 end)
    game.on("rubble:frozen", function(dt)
      log.frozen, log.presses = log.frozen + dt, log.presses + (game.pressed "go" and 1 or 0)
    end)]], [[
    test("freeze", function(t)
      local ball, timer = game.spawn("ball", { x = 100 }), game.after(0.5, "ring")
      game.spawn("ball", { x = 100 })
      t.step(10)
      game.freeze(true)
      t.step(100)
      t.tap "go"
      t.step(19)
      t.equal({ game.frozen, game.tick, log.tick, log.late, log.contacts, log.rings, log.presses },
        { true, 130, 10, 10, 10, 0, 1 })
      t.near(log.frozen, 2)
      t.near(game.time, 10 / 60)
      t.near(ball.x, 110)
      t.near(ball.life, 50 / 60)
      t.near(timer.left, 20 / 60)
      game.freeze(false)
      t.equal(t.step_until(function() return log.rings == 1 end), 20)
    end)]])
end)

h.case("a game plays the same however long it is frozen", function()
  local function after(frozen_ticks)
    local mod = h.mod("hold", ([[
      local state = game.state { played = 0, held = 0 }
      game.on("late", function()
        state.played = state.played + 1
        if state.played %% 70 == 0 and %d > 0 then game.freeze(true) end
        if state.played ~= 600 then return end
        for each in game.each() do print(each.type, each.x, each.y) end
        print(game.time, math.random(1e9))
      end)
      game.on("rubble:frozen", function()
        state.held = state.held + 1
        if state.held %% %d == 0 then game.freeze(false) end
      end)]]):format(frozen_ticks, math.max(frozen_ticks, 1)))
    return h.ok("run", mod, "--hold", "fire,left,thrust", "--ticks", 1000).out
  end
  h.contains(after(0), "asteroids:rock")
  h.equal(after(37), after(0))
end)

h.case("a hold with a label is its own, is saved, and goes with its mod", function()
  local game = h.game("g", [[
    game.on("tick", function() print "moving" end)
    game.on("rubble:frozen", function() game.freeze(false) game.freeze(false, "wait") end)]])
  local holder = h.mod("holder", 'game.on("start", function() game.freeze(true, "wait") end)')
  h.equal(h.ok("run", game, holder, "--ticks", 5, "--save", "s").out, "")
  h.equal(h.ok("run", "--load", "s", "--ticks", 5).out, "")
  h.mod("holder", 'game.on("rubble:frozen", function() game.freeze(false, "wait") end)')
  h.equal(h.ok("run", "--load", "s", "--ticks", 2).out, "moving\n")
end)

h.case("a player's modifiers count on top of everyone's, and are saved", function()
  local game = h.game("g", [[
    local tune = game.tunables("a", { speed = { default = 100 } })
    game.on("start", function()
      game.modify("a.speed", "card", { plus = 10 })
      for player = 1, 2 do game.modify("a.speed", "card", { times = 1 + player }, player) end
      game.modify("a.speed", "card", nil, 1)
    end)
    game.on("tick", function() print(tune.speed, game.get("a.speed", 1), game.get("a.speed", 2)) end)]])
  h.ok("run", game, "--ticks", 0, "--save", "s")
  h.equal(h.ok("run", "--load", "s", "--ticks", 1).out, "110\t110\t330\n")
end)

h.case("check tries each choice of an option, and does not count frozen time", function()
  local game = h.game("g", [[
    local option = game.options("g", { track = { default = "oval", choices = { "oval", "kidney" } } })
    game.on("start", function() assert(option.track == "oval", "no pit") end)]])
  h.contains(h.fails("check", game).err, "no pit (with --set g.track=kidney)")
  h.ok("check", game, "--set", "g.track=oval")
  h.game("g", [[
    game.on("start", function() game.freeze(true) game.after(0.9, "boss") end)
    game.on("rubble:frozen", function() game.freeze(game.tick < 50) end)
    game.on("boss", function() error "too late" end)]])
  h.contains(h.fails("check", game, "--ticks", 60).err, "too late")
end)

h.case("a test can read the ending, and who has a pointer", function()
  passes("game.about { players = 2 }", [[
    test("ending", function(t)
      t.equal({ game.has_pointer(1), t.outcome() }, { false })
      t.aim(5, 5)
      t.step()
      t.equal({ game.has_pointer(1), game.has_pointer(2) }, { true, false })
      game.finish { winner = 1 }
      t.equal(t.outcome().winner, 1)
    end)]])
end)

h.case("modifiers add, then multiply, within the range", function()
  passes([[
    tune = game.tunables("a", { speed = { default = 100, min = 0, max = 1000 },
      shots = { default = 3, integer = true }, on = { default = true } })
    told = game.state {}
    game.on("tuned", function(name) told[#told + 1] = name end)]], [[
    test("arithmetic", function(t)
      game.modify("a.speed", "engine", { times = 1.5 })
      game.modify("a.speed", "fins", { plus = 20, times = 2 })
      t.equal({ tune.speed, game.get "a.speed" }, { 360, 360 })
      game.modify("a.speed", "engine", { times = 100 })
      t.equal(tune.speed, 1000)
      game.modify("a.speed", "engine", nil)
      t.set("a.speed", 30)
      t.equal(tune.speed, 100)
      game.modify("a.shots", "more", { times = 1.25 })
      game.modify("a.shots", "more", { times = 1.25 })
      t.equal(math.type(tune.shots), "integer")
      t.equal({ tune.shots, #told }, { 4, 6 })
      t.restart()
      t.equal({ tune.speed, tune.shots }, { 30, 3 })
    end)
    test("mistakes", function(t)
      t.fails(function() game.modify("a.sped", "x", {}) end, "did you mean 'a.speed'?")
      t.fails(function() game.modify("a.on", "x", {}) end, "is not a number")
      t.fails(function() game.modify("a.speed", "x", { time = 2 }) end, "did you mean 'times'?")
      for i = 1, 1024 do game.modify("a.speed", "x" .. i, { times = 1e15 }) end
      t.fails(function() game.modify("a.speed", "more", { plus = 1 }) end, "the limit is 1024")
      t.equal(tune.speed, 1000)
    end)]])
end)

h.case("two mods may use one label, and modifying what was read while loading draws a warning", function()
  local function mod(name) return h.mod(name, [[
    game.on("start", function() game.modify("ship.thrust", "engine", { plus = 1 }) print(game.get "ship.thrust") end)]])
  end
  h.equal(h.ok("run", mod "a", mod "b", "--set", "ship.thrust=10", "--ticks", 0).out, "11\n12\n")
  local early = h.game("g", [[local size = game.tunables("a", { size = { default = 1 } }).size
    game.on("start", function() game.modify("a.size", "big", { plus = size }) end)]])
  h.contains(h.ok("run", early, "--ticks", 0).err, "g/init.lua:2: warning: 'a.size' was read while loading")
end)

h.case("an option is a tunable, which saves and replays carry", function()
  local game = h.game("g", [[
    local option = game.options("g",
      { level = { default = "normal", choices = { "easy", "normal" }, label = "Level" } })
    local early = option.level
    game.on("tick", function() print(early, option.level) end)]])
  h.equal(h.ok("run", game, "--ticks", 1, "--set", "g.level=easy", "--save", "s", "--record", "r").out, "easy\teasy\n")
  h.equal(h.ok("run", "--load", "s", "--ticks", 1).out, "easy\teasy\n")
  h.contains(h.ok("replay", "r", "--verify").out, "easy\teasy\n")
  h.contains(h.fails("run", h.game("bad", 'game.options("g", { n = { default = 1 } })'), "--ticks", 0).err,
    "bad/init.lua:1: option 'g.n': a number that the player chooses needs 'min' and 'max'")
end)

h.case("an ending has a title, a winner and a ranking, and is announced once", function()
  local game = h.game("g", [[
    game.about { min_players = 2 }
    game.on("tick", function() game.finish { title = "BLUE WINS", winner = 2, ranked = false, scores = { 1, 5 } } end)
    game.on("rubble:finished", function(outcome)
      print(game.over, game.players, game.seed, outcome.title, outcome.winner, outcome.ranked, outcome.scores[2])
    end)]])
  h.equal(h.ok("run", game, "--ticks", 9, "--seed", 77, "--save", "s").out, "true\t2\t77\tBLUE WINS\t2\tfalse\t5\n")
  h.contains(h.ok("run", "--load", "s", "--ticks", 1, "--json").out, '"title":"BLUE WINS","winner":2,"ranked":false')
  h.contains(h.fails("run", h.game("bad", "game.about { players = 2, min_players = 3 }"), "--ticks", 0).err,
    "'min_players' is more than 'players'")
end)

h.case("a bot has its seat's keys and pointer, and leaves the others theirs", function()
  passes([[
    game.about { players = 2 }
    game.define("action", "go", {})
    game.define("action", "stop", {})
    game.on("autopilot", function(player) game.press "go" game.aim(100 * player, 50) end)]], [[
    test("bot", function(t)
      game.autopilot(2, true)
      t.hold("stop", 1)
      t.hold("stop", 2)
      t.aim(7, 8)
      t.step()
      t.equal({ game.autopilot(1), game.input "go", game.input "stop", game.pointer() }, { false, false, true, 7, 8 })
      t.equal({ game.autopilot(2), game.input("go", 2), game.input("stop", 2), game.pointer(2) },
        { true, true, false, 200, 50 })
      game.autopilot(2, false)
      t.wheel(-3)
      t.equal({ game.input("go", 2), game.input("stop", 2), game.wheel }, { false, true, -3 })
      t.step()
      t.equal(game.wheel, 0)
    end)]])
end)

h.case("unrelated mods may each have an action of one name", function()
  local function bomber(name, key)
    return h.mod(name, { ["init.lua"] = ([[
      game.define("action", "bomb", { keys = { "%s" } })
      game.on("tick", function() print(game.mod, game.definition("action", "bomb").keys[1], game.input "bomb") end)]])
      :format(key), ["tests/a_test.lua"] = 'test("own", function(t) t.tap "bomb" t.ok(game.input "bomb") end)' })
  end
  local addon = h.mod("c", { ["mod.lua"] = 'return { id = "c", depends = { "asteroids", "b" } }',
    ["init.lua"] = 'game.patch("action", "bomb", { keys = { "M" } })' })
  h.equal(h.ok("run", bomber("a", "B"), bomber("b", "N"), addon, "--hold", "bomb", "--ticks", 1).out,
    "a\tB\ttrue\nb\tM\ttrue\n")
  h.equal(h.ok("run", "./a", "./b", "--hold", "b:bomb", "--ticks", 1).out, "a\tB\tfalse\nb\tN\ttrue\n")
  h.ok("test", "./a", "./b")
  h.contains(h.fails("run", h.mod("d", 'game.define("action", "fire", {})'), "--ticks", 0).err, "already declared")
end)

h.case("the new names capture none that a mod may have", function()
  local mod = h.mod("old", [[
    for _, kind in ipairs { "menu", "music", "font", "tween" } do game.define("kind", kind, { fields = {} }) end
    for _, action in ipairs { "up", "menu_up", "menu_choose", "back" } do game.define("action", action, {}) end
    game.tunables("camera", { zoom = { default = 1 } })
    game.on("finished", function() print "own finished" end)
    game.on("frozen", function() print "own frozen" end)
    require "lib:menu" require "lib:camera" require "lib:tween"
    game.on("tick", function() game.emit "frozen" game.emit "finished" game.finish() game.freeze(true) end)]])
  h.equal(h.ok("run", mod, "--ticks", 3).out, "own frozen\nown finished\n")
  local namesake = h.mod("rubble", [[game.on("finished", print)
    game.on("tick", function() game.emit("finished", 5) game.finish() end)]])
  h.equal(h.ok("run", namesake, "--ticks", 1).out, "5\n")
end)

h.finish()
