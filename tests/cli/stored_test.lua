-- Saves and replays.
local h = require "harness"

local FIXTURES = h.source .. "/tests/fixtures"
local KEEPSAKE = FIXTURES .. "/home/mods/keepsake"
local COUNTER = [[local state = game.state { n = 0 }
  game.on("start", function() print "start" end)
  game.on("reloaded", function() print "reloaded" end)
  game.on("tick", function() state.n = state.n + 1; if game.tick % 10 == 0 then print(state.n) end end)]]

h.case("a saved game goes on exactly as a straight one, with its mods and settings", function()
  for _, mod in ipairs { "asteroids", "classic", KEEPSAKE } do
    local set = mod == KEEPSAKE and "keepsake.speed=200" or "ship.thrust=300"
    local straight = h.hash(mod, "--seed", 7, "--set", set, "--autopilot", "--hold", "fire", "--ticks", 700)
    h.ok("run", mod, "--seed", 7, "--set", set, "--autopilot", "--hold", "fire", "--ticks", 333, "--save", "s")
    h.equal(h.hash("--load", "s", "--autopilot", "--hold", "fire", "--ticks", 367), straight)
  end
end)

h.case("loading runs neither start nor reloaded, unless mods were added or edited", function()
  local game = h.game("g", COUNTER)
  h.equal(h.ok("run", game, "--ticks", 10, "--save", "s").out, "start\n10\n")
  h.equal(h.ok("run", game, "--ticks", 10, "--load", "s").out, "20\n")
  h.game("g", COUNTER:gsub("n %+ 1", "n + state.step"):gsub("n = 0", "n = 500, step = 2"))
  h.equal(h.ok("run", game, "--ticks", 10, "--load", "s").out, "reloaded\n30\n")
  local added = h.mod("new", 'game.on("start", function() print(game.tick) end)')
  h.equal(h.ok("run", added, "--ticks", 0, "--load", "s").out, "10\nreloaded\n")
end)

h.case("a save whose mod is missing says which, and is kept", function()
  h.ok("run", h.mod("magnet", ""), "--ticks", 5, "--save", "s")
  local saved = h.read "s"
  h.shell "mv magnet elsewhere"
  h.contains(h.fails("run", "--load", "s", "--ticks", 1, "--save", "s").err, "s: ", "'magnet'", "missing")
  h.equal(h.read "s", saved)
  h.write("elsewhere/mod.lua", 'return { id = "magnet" }')
  h.ok("run", "./elsewhere", "--load", "s", "--ticks", 1)
end)

h.case("a save's mod is not taken for a folder of that name in the working directory", function()
  h.ok("run", "classic", "--ticks", 5, "--save", "s")
  local hash = h.hash("--load", "s", "--ticks", 5)
  for _, folder in ipairs { "classic/nested", "classic" } do
    h.mod(folder, "error 'unrelated'")
    h.equal(h.hash("--load", "s", "--ticks", 5), hash)
  end
end)

h.case("a replay plays without its mods, from a loaded game too", function()
  h.ok("run", h.game("g", COUNTER), "--ticks", 10, "--save", "s")
  local hash = h.hash("--load", "s", "--ticks", 15, "--record", "r")
  h.shell "rm -r g"
  h.contains(h.ok("replay", "r", "--verify", "--json").out, "20\n", '"tick":25', hash)
end)

h.case("a replay carries the assets that were used, and no others", function()
  local mod = h.mod("m", { ["init.lua"] = 'game.define("image", "dot", { file = "dot.ppm" })',
    ["dot.ppm"] = "P3 1 1 255 9 9 9\n", ["notes.txt"] = "private words" })
  h.ok("run", mod, "--ticks", 50, "--autopilot", "--record", "r")
  h.shell "rm -r m"
  h.ok("replay", "r", "--verify")
  h.lacks(h.read "r", "private words")
end)

h.case("the replay of a failed run fails in the same way", function()
  h.fails("run", h.mod("m", 'game.on("tick", function() assert(game.tick < 40, "boom") end)'), "--ticks", 99,
    "--record", "r")
  h.contains(h.fails("replay", "r", "--verify").err, "m/init.lua:1: boom", "tick 40")
end)

h.case("--verify names the first checked tick that differs", function()
  -- A local that start sets is not state, so the replay, which begins after start, lacks it.
  h.ok("run", "--ticks", 200, "--record", "r", h.game("g", [[local state, bias = game.state { n = 0 }, 0
    game.on("start", function() bias = 1 end)
    game.on("tick", function() if game.tick > 70 then state.n = bias end end)]]))
  h.contains(h.fails("replay", "r", "--verify").err, "differs", "tick 90")
end)

h.case("version 1 saves open", function()
  local function continued(name, ticks)
    return h.ok("run", "--home", FIXTURES .. "/home", "--load", FIXTURES .. "/" .. name, "--ticks", ticks, "--json").out
  end
  h.contains(continued("keepsake_v1.save", 50), "300\t170.0\t10\ttrue\t0.2\t0.0\t1152921504606846976\n",
    '"hash":"e189f5bf269688da"')
  h.contains(continued("asteroids_v1.save", 0), '"tick":4500', '"asteroids:ship":2', '"asteroids:rock":8')
  h.contains(continued("asteroids_v1.save", 1200), '"tick":5700')
end)

h.case("version 1 replays play to their recorded hashes", function()
  h.contains(h.ok("replay", FIXTURES .. "/keepsake_v1.replay", "--verify", "--json").out, "200\t1005\t", "joined\t210",
    "edited\t260", '"tick":305,"hash":"09bfdc9fabf38985"')
  h.contains(h.ok("replay", FIXTURES .. "/asteroids_v1.replay", "--verify", "--json").out,
    '"tick":4500,"hash":"1522f2c2ca0324fc"')
end)

h.case("version 2 saves and replays keep constants, and the order of tables as keys", function()
  local home = FIXTURES .. "/home"
  h.contains(h.ok("run", "--home", home, "--load", FIXTURES .. "/armoury_v2.save", "--ticks", 50, "--json").out,
    "true\t100\ttrue\tolder\n", '"hash":"d0ace5a1393395d6"')
  h.contains(h.ok("replay", FIXTURES .. "/armoury_v2.replay", "--verify", "--json").out, '"hash":"6c019bf6ef1055a2"')
end)

h.case("version 3 saves and replays, and version 1 profiles, keep all that a large game uses", function()
  local home, ending = FIXTURES .. "/home", '"tick":400,"hash":"a4d16f8db522ab80"'
  h.write("profiles", h.read(FIXTURES .. "/profiles_v1.txt"))
  for _, run in ipairs {
    { "run", "--home", home, "--load", FIXTURES .. "/expedition_v3.save", "--ticks", 295, "--json" },
    { "replay", FIXTURES .. "/expedition_v3.replay", "--verify", "--json" },
    { "run", "expedition", "--home", home, "--profile", "profiles", "--seed", 77, "--set", "expedition.pace=fast",
      "--ticks", 400, "--json" },
  } do
    h.contains(h.ok(table.unpack(run)).out, "77\tfast\t208\t1\t13\n", ending, '"title":"HOME","winner":2')
  end
end)

h.case("version 4 saves and replays keep a run's figures, and a raced profile stays apart", function()
  h.contains(h.ok("replay", FIXTURES .. "/tally_v4.replay", "--verify", "--json").out, '"hash":"4232f96fcbeec8e6"')
  local own = 'version = 1\nprofile.tally = "{ coins = 7 }"\n'
  h.write("profiles", own)
  h.contains(h.ok("run", "--home", FIXTURES .. "/home", "--load", FIXTURES .. "/tally_v4.save", "--profile", "profiles",
    "--ticks", 100, "--save", "later", "--json").out, "200\t250\n", '"hash":"672f5c233040e0da"')
  h.equal(h.read "profiles", own)
  h.contains(h.read "later", "Coracle", "Strokes\0\0" .. string.pack("<d", 550))
end)

h.case("a reload in a version 1 replay still makes copies of constants", function()
  h.contains(h.ok("replay", FIXTURES .. "/copies_v1.replay", "--verify").out, "same\ttrue\n", "same\tfalse\n")
end)

h.case("a cut, damaged, newer or foreign file is refused", function()
  h.ok("run", KEEPSAKE, "--ticks", 50, "--save", "save", "--record", "replay")
  for name, other in pairs { save = "replay", replay = "save" } do
    local whole = h.read(name)
    local function refused(content, ...)
      h.write("bad", content)
      local result = name == "save" and h.fails("run", "--load", "bad", "--ticks", 1)
        or h.fails("replay", "bad", "--verify")
      h.contains(result.err, "bad: ", ...)
    end
    for _, size in ipairs { 3, 8, 19, #whole // 2, #whole - 1 } do refused(whole:sub(1, size), "cut short") end
    for _, at in ipairs { 21, #whole // 2, #whole } do
      refused(whole:sub(1, at - 1) .. string.char(whole:byte(at) ~ 1) .. whole:sub(at + 1), "checksum")
    end
    refused(whole .. "x", "damaged")
    refused(whole:sub(1, 8) .. "\5" .. whole:sub(10), "newer Rubble", "version 5")
    refused("", "empty")
    refused("some text", "not a Rubble " .. name)
    refused(h.read(other), "it is a " .. other)
  end
end)

h.case("a full disk leaves the old file whole", function()
  for _, flag in ipairs { "--save", "--record" } do
    h.write("old", "precious")
    h.contains(h.status(h.shell("ulimit -f 1; " .. h.command("run", "--ticks", 5, flag, "old")), 1).err,
      "old: cannot write")
    h.equal(h.read "old", "precious")
    h.equal(h.shell("ls").out, "old\n")
  end
end)

h.case("--set on a save reaches the entities whose type was made from that tunable", function()
  h.ok("run", "--ticks", 0, "--save", "s", h.game("g", [[
    game.define("entity", "dot", { radius = game.tunables("g", { size = { default = 5 } }).size })
    game.on("start", function() game.spawn "dot" end)
    game.on("tick", function() print(game.first("g:dot").radius) end)]]))
  h.equal(h.ok("run", "--ticks", 1, "--load", "s", "--set", "g.size=9").out, "9.0\n")
end)

h.finish()
