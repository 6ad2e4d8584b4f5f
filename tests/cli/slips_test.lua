-- A beginner's slips: each message gives the line, and says what to write instead.
local h = require "harness"

local function says(source, ...)
  h.contains(h.fails("run", h.mod("m", source), "--ticks", 1).err, "m/init.lua:1", ...)
end

local function in_play(source, ...) says('game.on("tick", function() ' .. source .. " end)", ...) end

h.case("habits from other languages", function()
  says("if a != 1 then end", "as ~=")
  says("if !a then end", "as 'not'")
  says("if a && b then end", "as 'and'")
  says("if a || b then end", "as 'or'")
  says('t["!"] += 1', "x = x + y")
  says("// it's a comment!", "starts with --")
end)

h.case("a colour from 0 to 255, wherever a colour is taken", function()
  local advice = 'has 255 for red, which is out of range: a colour\'s parts go from 0 to 1; '
    .. 'divide by 255, or write "#ff0000"'
  for _, source in ipairs {
    'game.define("entity", "e", { color = RED })', 'game.patch("entity", "asteroids:rock", { fill = RED })',
    "game.field { background = RED }", "game.about { color = RED }",
    'game.define("particles", "p", { colors = { RED } })',
    'game.on("start", function() game.spawn("asteroids:rock").color = RED end)',
    'game.on("start", function() game.spawn("asteroids:rock", { color = RED }) end)',
    'game.on("start", function() game.flash(RED) end)',
    'game.on("draw", function() game.draw.line(0, 0, 1, 1, RED) end)',
    'game.on("draw", function() game.draw.circle(0, 0, 1, { fill = RED }) end)',
    'game.on("draw", function() game.draw.line(0, 0, 1, 1, { colors = { RED, RED } }) end)',
  } do
    h.contains(h.fails("check", h.mod("m", "local RED = { 255, 0, 0 } " .. source), "--ticks", 1).err,
      "m/init.lua:1", advice)
  end
  says("game.field { background = { 0, 128, 64, 0.5 } }", "has 128 for green", '"#00804080"')
  says("game.field { background = { 1, 0, 0, 255 } }", "has 255 for alpha", "from 0 to 1\n")
  says("game.field { background = { 1, 0, 300 } }", "has 300 for blue", "from 0 to 1\n")
end)

h.case("a table of the wrong shape is told by its shape", function()
  says("game.field { background = { 1, 0 } }", "{ red, green, blue }", "not a table of 2 items")
  says("game.field { background = { r = 1, g = 0, b = 0 } }", "not a table with named keys")
  says('game.field { background = { 1, "0", 0 } }', "but its green is a string ('0')")
  says('game.define("sound", "s", { frequency = { 1, 2, 3 } })', "such as { 1, 2 }, not a table of 3 items")
  says('game.define("sound", "s", { frequency = {} })', "not a table with nothing in it")
  says('game.define("entity", "e", { polygon = { { 0, 0 }, { 9, 0 }, { 0, 9 } } })', "{ x1, y1, x2, y2, ... }")
end)

h.case("the wrong sort of loop, or a colon for a dot", function()
  in_play('for _, rock in ipairs(game.each("rock")) do end', "for entity in game.each")
  in_play('for _, rock in pairs(game.each("rock")) do end', "for entity in game.each")
  in_play('for rock in game.near("rock", { x = 0, y = 0 }, 9) do end', "ipairs(list)")
  in_play('game:spawn("asteroids:rock")', "with a dot")
end)

h.case("a helper that is not required, or not by its mod's name", function()
  in_play("powerups.pick()", 'local powerups = require "lib:powerups"')
  for _, name in ipairs { "steer", "lib.steer", "lib/steer" } do
    says(("require %q"):format(name), 'did you mean "lib:steer"?')
  end
end)

h.case("an error in the game's rule names the mod's call, but not the other way round", function()
  in_play('game.call("asteroids:award", 1, 500)', "asteroids/scoring.lua:", "(called from m/init.lua:1)")
  local mod = h.mod("m", 'game.on("asteroids:wave_started", function() error "mine" end)')
  h.contains(h.fails("run", mod, "--ticks", 1).err, "m/init.lua:1: mine\n")
end)

h.case("a wave's misspelt enemy is refused while loading", function()
  says('game.define("wave", "late", { from = 30, enemies = { "asteroids:eel", "wasp" } })', "'asteroids:wasp'?")
  says('game.define("kind", "k", { fields = { f = { type = "number", of = "entity" } } })', "'of' names a kind")
end)

h.case("a test shows each warning once, and hears none of the game's opening sounds", function()
  local result = h.ok("test", h.mod("m", { ["init.lua"] = 'game.define("entity", "leech", {})',
    ["tests/a_test.lua"] = [[local function body(t) game.count "leech" t.equal(t.sounds(), {}) end
      test("one", body) test("two", body)]] }))
  h.equal(result.err, "m/tests/a_test.lua:1: warning: no type has the tag 'leech'; did you mean 'm:leech'?\n")
end)

h.case("a dependency in the folder beside the mod is pointed out", function()
  local frost = h.mod("frost", "")
  local mod = h.mod("m", { ["init.lua"] = "", ["mod.lua"] = 'return { id = "m", depends = { "frost" } }' })
  h.contains(h.fails("run", mod, "--ticks", 1).err, "name the folder beside it too")
  h.ok("run", mod, frost, "--ticks", 1)
end)

h.finish()
