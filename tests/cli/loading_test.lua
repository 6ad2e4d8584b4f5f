-- Loading: order, names, phases, files and tunables.
local h = require "harness"

local function output(...) return h.ok("run", "--ticks", 2, ...).out end
local function failure(...) return h.fails("run", "--ticks", 2, ...).err end
local function refused(source, ...) h.contains(failure(h.game("g", source)), ...) end

h.case("a tick is inputs, timers, tick, movement, contacts, late", function()
  h.equal(output("--hold", "go", h.game("g", [[
    game.define("action", "go", {})
    game.define("entity", "dot", { tags = { "dot" }, radius = 5 })
    game.on("late", function() if game.tick == 1 then print "late" end end)
    game.contact("dot", "dot", function(a) print("contact", a.x) a:destroy() end)
    game.on("tick", function(dt) if game.tick == 1 then print("tick", dt * 60, game.first("dot").x) end end)
    game.on("bell", function() print("timer", game.tick, game.input "go") end)
    game.on("start", function()
      print("start", game.tick)
      game.spawn("dot", { x = 10, vx = 60 }) game.spawn("dot", { x = 12 }) game.after(0, "bell")
    end)]])), "start\t0\ntimer\t1\ttrue\ntick\t1.0\t10.0\ncontact\t11.0\nlate\n")
end)

h.case("each mod has its own globals and names, and handlers run in load order", function()
  local source = 'mine = mine or game.mod; game.rule("who", function() return mine end)\n' ..
    'game.on("start", function() print(game.call "who") end)'
  h.equal(output(h.mod("b", source), h.mod("a", source), h.game("z", source)), "z\na\nb\n")
end)

h.case("a name declared twice names both places", function()
  for _, line in ipairs { 'game.define("entity", "x", {})', 'game.rule("x", print)', 'game.on("tick", "x", print)',
    'game.define("action", "x", {})', 'game.tunables("t", { x = { default = 1 } })',
    'game.state { x = math.random() }' } do
    refused(line .. "\n\n" .. line, "g/init.lua:3:", "already declared at g/init.lua:1")
  end
end)

h.case("acting while loading is an error", function()
  for _, line in ipairs { 'game.spawn "x"', 'game.each "x"', 'game.emit "x"', 'game.after(1, "x")', 'game.call "x"',
    'game.input "x"', "print(game.width)", "game.finish()" } do
    refused("\n" .. line, "g/init.lua:2:", "only in play")
  end
  refused("local state = game.state { n = 1 }\nprint(state.n)", "g/init.lua:2: state is locked")
end)

h.case("the world is read-only in draw, whose random numbers are another stream", function()
  local base = 'game.define("entity", "x", {}) game.on("start", function() game.spawn "g:x" end)\n'
  for _, line in ipairs { 'game.first("g:x").x = 1', 'game.spawn "x"', 'game.first("g:x"):destroy()',
    'game.after(1, "x")' } do
    h.contains(failure("--screenshot", "s.png", h.game("g", base .. 'game.on("draw", function() ' .. line .. " end)")),
      "g/init.lua:2:", "read-only in 'draw'")
  end
  local mod = h.game("g", base .. 'game.on("draw", function() math.random() game.first("g:x").data.y = nil end)')
  h.equal(h.ok("run", mod, "--ticks", 1, "--screenshot", "s.png").err, "")
end)

h.case("wrong definitions fail at their line, with the nearest name", function()
  refused('\ngame.define("entity", "x", { colour = "#fff" })', "g/init.lua:2:", "did you mean 'color'?")
  refused('\ngame.define("entitiy", "x", {})', "g/init.lua:2:", "did you mean 'entity'?")
  refused('\ngame.define("entity", "x", { image = "none" })', "g/init.lua:2:", "no image 'g:none'")
  refused('\ngame.define("action", "x", { keys = { "Spcae" } })', "g/init.lua:2:", "did you mean 'Space'?")
  refused('\ngame.define("action", "x", { buttons = { "leftx" } })', "g/init.lua:2:", "did you mean 'leftx-'?")
  refused('\ngame.define("entity", "x", { data = { f = print } })', "g/init.lua:2:", "data.f is a function")
  refused('\ngame.tunables("t", { x = { default = 9, max = 5 } })', "g/init.lua:2:", "t.x is out of range")
  refused('\ngame.on("tik", print)', "g/init.lua:2:", "did you mean 'tick'?")
  h.contains(failure(h.mod("m", '\ngame.wrap("points", print)')), "m/init.lua:2:", "did you mean 'asteroids:points'?")
  h.contains(failure(h.mod("m", 'game.rule("asteroids:x", print)')), "not one of this mod's names")
end)

h.case("an event needs no definition, even with a name like the engine's", function()
  h.equal(output(h.game("g", 'game.on("later", print) game.on("start", function() game.after(0, "later", 7) end)')),
    "7\n")
end)

h.case("a mod's own events may have names like another mod's, or like each other", function()
  h.equal(output(h.mod("m", 'game.on("tick", function() game.emit "fired" game.after(1, "ticks") end)')), "")
  h.equal(output(h.game("g", [[game.on("phase1", print) game.on("phase2", print)
    game.on("tick", function() game.emit("phase" .. game.tick, game.tick) end)]])), "1\n2\n")
end)

h.case("an event's name that is mentioned once, and is nearly another, is a slip", function()
  refused('game.on("pulled", print) game.on("tick", function() game.emit "puled" end)', "did you mean 'g:pulled'?")
  h.contains(failure(h.mod("m", 'game.on("fired", print)')), "m/init.lua:1:", "did you mean 'asteroids:fired'?")
end)

h.case("an error in another mod's rule also names the line that called it", function()
  local game = h.game("g", 'game.rule("split", function(args) print(args.rock.x) end)')
  h.contains(failure(game, h.mod("m", 'game.on("tick", function()\n game.call("g:split", {}) end)')),
    "g/init.lua:1:", "(called from m/init.lua:2)")
end)

h.case("a kind's bounds hold when both are zero, and must be in order", function()
  local kind = 'game.define("kind", "k", { fields = { f = { type = "number", min = %d, max = 0 } } })\n'
  refused(kind:format(0) .. 'game.define("k", "x", { f = 0 })\ngame.define("k", "y", { f = 1 })',
    "g/init.lua:3:", "'f'")
  refused(kind:format(1), "g/init.lua:1:", "'min' is more than 'max'")
end)

h.case("a kind that is not there says where kinds come from", function()
  refused('game.define("powerup", "x", {})', "g/init.lua:1:", "no kind 'powerup'; first require the file")
end)

h.case("a patch to the ship's drag or the bullet's life takes effect", function()
  h.equal(output(h.mod("m", [[game.patch("entity", "asteroids:ship", { drag = 3 })
    game.patch("entity", "asteroids:bullet", { life = 5 })
    game.on("tick", function()
      local ship = game.first "ship"
      print(ship.drag, game.call("asteroids:fire", { ship = ship }).life)
    end)]])), ("3.0\t5.0\n"):rep(2))
end)

h.case("a removed type leaves no warning about its tag", function()
  h.equal(h.ok("run", "--ticks", 2, h.mod("m", 'game.remove("entity", "asteroids:bullet")')).err, "")
end)

h.case("a file that failed fails in the same way when it is required again", function()
  local mod = h.mod("m", { ["init.lua"] = 'for _ = 1, 2 do print(pcall(require, "bad")) end',
    ["bad.lua"] = 'error "no"' })
  h.equal(output(mod), ("false\tm/bad.lua:1: no\n"):rep(2))
end)

h.case("require reads a mod's own files once, and another's only if it is a dependency", function()
  local library = h.mod("tools", { ["init.lua"] = "", ["deep/file.lua"] = 'print "ran" return { owner = game.mod }' })
  local source = 'print(require("tools:deep.file").owner, require "tools:deep.file" == require "tools:deep/file")'
  h.contains(failure(library, h.mod("user", source)), "user/init.lua:1:", "add \"tools\" to `depends`")
  h.write("user/mod.lua", 'return { id = "user", depends = { "tools" } }')
  h.equal(output(library, "./user"), "ran\ntools\ttrue\n")
end)

h.case("require explains a wrong case, a cycle and a way out", function()
  h.write("g/rocks.lua", 'require "init"')
  h.write("secret.lua", 'print "leaked"')
  refused('require "Rocks"', "g/init.lua:1:", "rocks.lua")
  refused('require "rocks"', "g/rocks.lua:1:", "cycle")
  refused('require "rocks.lua"', "leave out")
  refused('require "../secret"', "g/init.lua:1:")
end)

h.case("a file first required in play may compute, but neither declare nor act", function()
  h.write("g/pure.lua", "return 6 * 7")
  h.write("g/acts.lua", 'game.emit "x"')
  h.equal(output(h.game("g", 'game.on("start", function() print(require "pure") end)')), "42\n")
  refused('game.on("start", function() require "acts" end)', "g/acts.lua:1:", "first required in play")
end)

h.case("a BOM and CRLF change neither the result nor the line numbers", function()
  refused('\xEF\xBB\xBFlocal a = 1\r\n\r\nerror("here " .. a)\r\n', "g/init.lua:3: here 1")
end)

h.case("a tunable read while loading has its final value, and loading seems to run once", function()
  local game = h.game("g", 'print(game.tunables("t", { size = { default = 1, max = 50 } }).size)')
  h.equal(output(game), "1\n")
  h.equal(output(game, "--set", "t.size=9"), "9\n")
  local double = 'game.set("t.size", 2 * game.get "t.size")'
  h.equal(output(game, h.mod("a", double), h.mod("b", double)), "4\n")
  h.equal(output(game, "./a", "./b", "--set", "t.size=7", "--set", "t.size=8"), "8\n")
end)

h.case("--set says what is wrong", function()
  h.contains(failure("--set", "ship.thrsut=1"), "did you mean 'ship.thrust'?")
  h.contains(failure("--set", "ship.thrust=-1"), "out of range")
  h.contains(failure("--set", "ship.thrust=1,5"), "with a point")
  h.contains(failure("--set", "ship.thrust=nan"), "must be a number")
end)

h.case("the field follows the window's shape unless it has a size", function()
  local show = ' game.on("start", function() print(game.width, game.height) end)'
  h.equal(output(h.game("g", show)), "1280\t720\n")
  h.equal(output(h.game("g", "game.field { long_side = 1600 }" .. show)), "1600\t900\n")
  h.equal(output(h.game("g", "game.field { width = 300, height = 500 }" .. show)), "300\t500\n")
end)

h.finish()
