-- `rubble bench`: what it prints and refuses. How fast it is, tests/bench/run shows.
local h = require "harness"

-- Windows always has a display, so there the program does not ask.
local NO_DISPLAY = h.windows and "SDL_VIDEODRIVER=dummy " or "unset DISPLAY WAYLAND_DISPLAY; "

local function bench(...)
  local result = h.status(h.shell(NO_DISPLAY .. h.command("bench", ...)), 0)
  h.equal(result.err, "")
  assert(result.out:match "^{[^\n]*}\n$", result.out)
  local fields = {}
  for key, value in result.out:gmatch '"([%w_]+)":"?([^",}]*)' do fields[key] = tonumber(value) or value end
  assert(0 < fields.median_ms and fields.median_ms <= fields.p99_ms, result.out)
  return fields
end

local function refuses(message, ...) h.contains(h.status(h.rubble("bench", ...), 2).err, message) end

h.case("every scene prints a line of JSON, with no display, and leaves no file", function()
  local scenes = h.status(h.rubble("bench", "?????"), 2).err:match "the scenes are: (.*)"
  h.contains(scenes, "swarm", "particles", "draw", "scripted")
  for scene in scenes:gmatch "%a+" do
    local fields = scene == "history" and bench(scene, "--count", 240) or bench(scene, "--count", 240, "--ticks", 2)
    h.equal(fields.scene, scene)
    h.equal(fields.count, 240)
    h.equal(fields.samples, scene == "history" and 8 or 2)
  end
  h.equal(h.shell("ls -A").out, "")
end)

h.case("the swarm finds the pairs that the LÖVE peer finds, and allocates nothing", function()
  local fields = bench("swarm", "--ticks", 40)
  h.equal(fields.count, 10000)
  h.equal(fields.pairs, 2913.025)
  h.equal(fields.allocating, 0)
end)

h.case("the swarm in Lua is the swarm in C", function()
  local counter = h.mod("counter", {
    ["mod.lua"] = "return { id = 'counter', depends = { 'bench' } }",
    ["init.lua"] = "game.contact('bench:body', 'bench:body', function() if game.tick > 10 then print 'pair' end end)",
  })
  local out = h.ok("run", h.source .. "/assets/bench", counter, "--ticks", 14,
    "--set", "bench.scene=contacts", "--set", "bench.count=500").out
  h.equal(select(2, out:gsub("pair", "")) / 4, bench("swarm", "--count", 500, "--ticks", 4).pairs)
end)

h.case("particles die only with --churn", function()
  h.equal(bench("particles", "--count", 5000).live, 5000)
  local live = bench("particles", "--count", 5000, "--churn", "--ticks", 1).live
  assert(4800 < live and live < 5000, live)
end)

h.case("frames plays any mods, at the height asked for", function()
  local game = h.game("three", [[
    local tune = game.tunables("three", { count = { default = 1, integer = true } })
    game.define("entity", "dot", { radius = 4 })
    game.on("start", function() for _ = 1, tune.count do game.spawn "dot" end end)]])
  local fields = bench("frames", game, "--count", 360, "--ticks", 2, "--set", "three.count=3")
  h.equal(("%d x %d, %d"):format(fields.width, fields.height, fields.entities), "640 x 360, 3")
end)

h.case("a mod that fails gives its error and no figure", function()
  local late = h.mod("late", "game.on('tick', function() if game.tick == 5 then error 'boom' end end)")
  for _, mod in ipairs { late, h.mod("early", "error 'boom'") } do
    for _, scene in ipairs { "frames", "history", "seek" } do
      local result = h.status(h.shell(NO_DISPLAY .. h.command("bench", scene, mod)), 1)
      h.contains(result.err, "init.lua:1: boom")
      h.equal(result.out, "")
    end
  end
end)

h.case("wrong usage is refused", function()
  refuses("usage: rubble bench SCENE")
  refuses("did you mean 'swarm'?", "swram")
  refuses("from 1 to 262144", "swarm", "--count", 0)
  refuses("from 1 to 262144", "swarm", "--count", 262145)
  refuses("from 1 to 1048576", "particles", "--count", "18446744073709551615")
  refuses("--ticks needs a number from 1", "swarm", "--ticks", 0)
  refuses("only particles takes --churn", "swarm", "--churn")
  refuses("takes no mods", "swarm", "classic")
end)

h.finish()
