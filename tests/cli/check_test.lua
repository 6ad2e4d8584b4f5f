-- `rubble check` and `rubble test`.
local h = require "harness"

local function found(source, ...) h.contains(h.fails("check", h.game("g", source), "--ticks", 150).err, ...) end

h.case("check names the line of a changing local", function()
  found('\nlocal count = 0\ngame.on("tick", function() count = count + 1 end)', "g/init.lua:2:", "count", "not state")
end)

h.case("check names the line that writes state in draw", function()
  found([[local state = game.state { seen = {} }
    local function one()
      return 1
    end
    game.on("draw", function()
      game.draw.line(0, 0, 1, 1)
      if game.tick > 20 then state.frames = one() end
      game.draw.line(0, 0, 1, 1)
    end)]], "g/init.lua:7: state is written in 'draw'")
end)

h.case("check finds errors in draw, in reloaded, on a key, and in a file not yet required", function()
  found('\ngame.on("draw", function() game.draw.line(1) end)', "g/init.lua:2:")
  found('\ngame.on("reloaded", function() error "late" end)', "g/init.lua:2: late")
  found('game.define("action", "go", {})\ngame.on("tick", function() assert(not game.input "go") end)', "g/init.lua:2:")
  h.write("g/boss.lua", "\nif then")
  found("", "g/boss.lua:2:")
end)

h.case("check finds a game that plays differently after a restore", function()
  h.write("g/since.lua", "return { tick = game.tick }")
  found([[local state = game.state { n = 0 }
    game.on("tick", function()
      if game.tick > 20 then
        state.n = state.n + require("since").tick
      end
    end)]], "g/init.lua:4: this plays differently")
end)

h.case("check names a length that is taken of a list with holes", function()
  for _, use in ipairs { "#bag", "rawlen(bag)", "table.remove(bag)", "load('return #...')(bag)" } do
    found('game.on("start", function()\nlocal bag = { 1, nil, 3, a = 1 }\nprint(' .. use .. ') end)',
      "g/init.lua:3: this takes the length of a list with holes")
  end
  h.ok("check", h.game("g", [[local own = setmetatable({ [9] = 1 }, { __len = function() return 2 end })
    assert(#own + #"#" + -#{ 1 } == 2 and select("#", table.unpack { 1, nil, 3 }) == 3)]]), "--ticks", 10)
end)

h.case("check says what a large state costs", function()
  local result = h.ok("check", h.game("g", [[local state = game.state { big = {} }
    game.on("start", function() for i = 1, 60000 do state.big["k" .. i] = i end end)]]), "--ticks", 100)
  h.contains(result.err, "g/init.lua:1: warning: state.big holds 60000 values, so history costs 0.7 MB")
end)

h.case("clashes and likely slips are warnings", function()
  local result = h.ok("check", h.mod("a", 'game.set("ship.thrust", 500)\ngame.on("explosion_of_mine", print)'),
    h.mod("b", '\ngame.set("ship.thrust", 600)\ngame.contact("ship", "rokc", print)'), "--ticks", 10)
  h.contains(result.err, "a/init.lua:1", "b/init.lua:2", "ship.thrust",
    "a/init.lua:2: warning: nothing defines or emits",
    "b/init.lua:3: warning: no type has the tag 'rokc'; did you mean 'rock'?")
  h.equal(result.out, "0 errors, 3 warnings.\n")
end)

local function notes(...) return h.ok("check", "--ticks", 1, ...).err end

h.case("check notes an action on a key that the shell keeps", function()
  h.equal(notes(h.mod("m", '\ngame.define("action", "map", { keys = { "M", "f1" } })')),
    "m/init.lua:2: warning: action 'map' is on the key 'F1', which Rubble keeps for the workshop; choose another\n")
  local kept = { "Escape", "`" }
  for number = 1, 12 do kept[#kept + 1] = "F" .. number end
  for _, key in ipairs(kept) do
    h.contains(notes(h.game("g", ('game.define("action", "a", { keys = { %q } })'):format(key))), "Rubble keeps")
  end
  h.contains(notes(h.game("g", 'game.define("action", "a", { buttons = { "start" } })')), "gamepad button 'start'")
  h.equal(notes(h.game("g", 'game.define("action", "a", { keys = { "P", "Return", "F13" } })')), "")
end)

h.case("check notes an action on another's key, at the line of the later mod", function()
  local function action(fields) return notes(h.mod("m", ('game.define("action", "bomb", { %s })'):format(fields))) end
  local said = action 'keys = { "space" }'
  h.contains(said, "m/init.lua:1: warning: action 'bomb' is on the key 'Space'",
    "and so is 'fire' (asteroids/")
  h.equal(select(2, said:gsub("\n", "")), 1)
  h.contains(action 'keys = { "Q" }', "player 1's action 'bomb'", "player 1's 'hyperspace'")
  h.contains(action 'shared_keys = { { "B" }, { "B" } }', "player 2's action 'bomb'", "player 1's 'bomb'")
  h.contains(action 'buttons = { "a" }', "gamepad button 'a'")
  h.equal(action 'keys = { "Q" }, shared_keys = { { "B" }, { "N" }, { "N" } }', "")
  h.contains(notes(h.mod("m", '\ngame.patch("action", "thrust", { keys = { "J" } })')),
    "m/init.lua:2: warning: action 'thrust'")
  h.equal(notes(h.mod("m", [[game.patch("action", "hyperspace", { keys = { "H" } })
    game.define("action", "bomb", { keys = { "J" } })]])), "")
end)

h.case("check notes a game.field that undoes another", function()
  local sized = 'game.field { width = 800, height = 600, edges = "bounce" }\n'
  h.contains(notes(h.game("g", sized .. 'game.field { background = "#123" }')),
    "g/init.lua:2: warning: this game.field undoes the size and edges set at g/init.lua:1;")
  h.equal(notes(h.game("g", sized .. sized)), "")
  h.equal(notes(h.game("g", 'game.field { short_side = 720 } game.field { edges = "open" }')), "")
  h.contains(notes(h.game("g", sized), h.mod("m", "game.field { short_side = 500 }")), "undoes the edges set at g/")
  h.equal(notes(h.game("g", sized), h.mod("m", 'game.field { short_side = 500, edges = "wrap" }')), "")
  h.contains(notes(h.mod("a", "game.field { short_side = 500 }"), h.mod("b", "game.field { long_side = 500 }")),
    "b/init.lua:1: warning: this game.field undoes the size set at a/init.lua:1;")
end)

h.case("check --json gives an editor the file, line and path", function()
  h.equal(h.fails("check", h.mod("m", '\nerror "a \\"b\\""'), "--json").out,
    ('{"ok":false,"problems":[{"severity":"error","message":"a \\"b\\"","line":2,"file":"m/init.lua","path":"%s"}]}\n')
    :format(h.seen(h.path "m/init.lua")))
  h.equal(h.ok("check", h.mod("m", 'print "noise"'), "--json", "--ticks", 1).out, '{"ok":true,"problems":[]}\n')
end)

h.case("each assertion can fail, at its line, and the other tests still run", function()
  local result = h.fails("test", h.mod("m", { ["init.lua"] = 'game.on("tick", function() assert(game.tick < 9) end)',
    ["tests/a_test.lua"] = [[test("equal", function(t) t.equal({ 1 }, { 2 }) end)
      test("near", function(t) t.near(1, 1.1, 0.05, "speed") end)
      test("ok", function(t) t.ok(nil) end)
      test("fails", function(t) t.fails(function() end) end)
      test("fails otherwise", function(t) t.fails(error, "words") end)
      test("until", function(t) t.step_until(function() end, 3) end)
      test("handler", function(t) t.step(10) end)
      test("fine", function(t) t.equal(game.tick, 0) t.equal(game.count(), 0) end)]],
    ["tests/b_test.lua"] = "broken" }))
  for line = 1, 7 do h.contains(result.err, ("m/tests/a_test.lua:%d:"):format(line)) end
  h.contains(result.err, "speed: expected 1.1", "m/init.lua:1:", "m/tests/b_test.lua:1:")
  h.contains(result.out, "1 passed, 8 failed")
end)

h.case("--filter chooses tests, and finding none is a failure", function()
  local mod = h.mod("m", { ["init.lua"] = "", ["tests/a.lua"] = 'test("one", print) test("two", error)' })
  h.contains(h.ok("test", mod, "--filter", "one").out, "1 passed, 0 failed")
  h.contains(h.fails("test", mod, "--filter", "three").err, "three")
  h.contains(h.fails("test", h.mod("bare", "")).err, "no tests")
end)

h.finish()
