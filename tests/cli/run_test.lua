-- The command line, `rubble run`, and what stops a run.
local h = require "harness"

local function in_tick(body)
  return h.game("g", ('local state = game.state {}\ngame.on("tick", function()\n%s\nend)'):format(body))
end

local function stopped(mod, ...) h.contains(h.fails("run", mod, "--ticks", 100).err, ...) end

h.case("help and version", function()
  h.contains(h.ok("--help").out, "rubble run", "--seed")
  h.equal(h.ok("--version").out:match "^rubble %d+%.%d+%.%d+\n$" ~= nil, true)
end)

h.case("wrong usage is status 2, and says what would work", function()
  for words, part in pairs {
    ["run"] = "--ticks N", ["run --tick 5"] = "did you mean '--ticks'?", ["run --ticks -1"] = "whole number",
    ["run --ticks 1e3"] = "whole number", ["run --ticks"] = "needs a value", ["run --ticks 1 --set x"] = "NAME=VALUE",
    ["list --seed 1"] = "does not take --seed", ["pack m"] = "-o FILE", ["replay"] = "FILE",
    ["run --ticks 1 --players 9"] = "1 to 4", ["run --ticks 99999999999999999999"] = "whole number",
    ["run --ticks 1 --record x --save x"] = "one would be lost", ["--load x --record x"] = "one would be lost",
    ["run --ticks 1 --load x --screenshot x"] = "one would be lost",
  } do
    h.contains(h.status(h.shell(h.command() .. " " .. words), 2).err, part)
  end
end)

h.case("two kinds of file cannot be one file, however it is spelt and whether or not it exists", function()
  h.status(h.shell "mkdir sub && ln -s . here && ln -s g link", 0)
  for _, content in ipairs { false, "precious" } do
    if content then h.write("g", content) end
    for _, other in ipairs { "./g", "sub/../g", h.path "g", "here/g", "link" } do
      for _, flags in ipairs { { "--record", "--save" }, { "--record", "--screenshot" }, { "--screenshot", "--save" },
        { "--record", "--load" }, { "--load", "--screenshot" } } do
        h.contains(h.status(h.rubble("run", "--ticks", 1, flags[1], "g", flags[2], other), 2).err, "would be lost")
        h.status(h.rubble("run", "--ticks", 1, flags[1], other, flags[2], "g"), 2)
      end
      h.status(h.rubble("--load", other, "--record", "g"), 2)
    end
    h.equal(h.read "g", content or nil)
  end
  h.ok("run", "--ticks", 1, "--save", "g", "--record", "sub/g")
  h.ok("run", "--ticks", 1, "--load", "g", "--save", "./g")
end)

h.case("a save goes where a link leads", function()
  h.status(h.shell "mkdir sub && echo old >g && ln -s g link", 0)
  h.ok("run", "--ticks", 1, "--save", "link", "--record", "sub/g")
  h.ok("run", "--ticks", 1, "--load", "g")
end, h.needs_links)

h.case("an output cannot replace a mod or its files, but may be kept among them", function()
  h.mod("m", { ["init.lua"] = "game.define('image', 'art', { file = 'art.png' })", ["notes.txt"] = "mine" })
  h.ok("run", "--ticks", 1, "--screenshot", "m/art.png")
  h.ok("pack", "m", "-o", "m.zip")
  local before = h.shell("cksum m.zip m/*").out
  for _, flag in ipairs { "--record", "--save", "--screenshot" } do
    for _, pair in ipairs { { "m.zip", "./m.zip" }, { "m", "m/init.lua" }, { "m", "m/notes.txt" } } do
      h.contains(h.status(h.rubble("run", pair[1], "--ticks", 1, flag, pair[2]), 2).err, "belongs to the mod m")
    end
  end
  h.contains(h.fails("run", "m", "--ticks", 9, "--screenshot", "m/art.png").err, "is an image of the mod m")
  h.equal(h.shell("cksum m.zip m/*").out, before)
  for _ = 1, 2 do h.ok("run", "m", "--ticks", 1, "--record", "m/r", "--save", "m/s", "--screenshot", "m/shot.png") end
end)

h.case("a missing mod, action or folder is status 1", function()
  h.contains(h.fails("run", "clasic", "--ticks", 1).err, "classic")
  h.contains(h.fails("chekc", "classic").err, "not a command either; did you mean 'check'?")
  h.contains(h.fails("run", "--ticks", 1, "--hold", "fire,thrsut").err, "did you mean 'thrust'?")
  for _, flag in ipairs { "--save", "--record", "--screenshot" } do
    h.contains(h.fails("run", "--ticks", 1, flag, "nowhere/file").err, "nowhere/file")
  end
end)

h.case("print is as is, and the JSON is the last line", function()
  local mod = h.game("g", [[game.define("entity", "x", {})
    game.on("start", function() game.spawn "x" game.spawn "x" game.finish { scores = { 7 }, summary = 'a "b"' } end)
    game.on("draw", function() print("é\27%s") end)]])
  local out = h.ok("run", mod, "--ticks=3", "--json", "--screenshot", "s.png").out
  h.equal(out:gsub('"hash":"%x+"', "HASH"),
    'é\27%s\n{"tick":3,HASH,"entities":{"g:x":2},"over":true,"scores":[7],"summary":"a \\"b\\""}\n')
  h.equal(h.read("s.png"):sub(2, 4), "PNG")
end)

h.case("output that cannot be written is status 1", function()
  for _, words in ipairs { "run --ticks 1 --json", "list", "check mayhem --ticks 1 --json", "reference", "--help" } do
    h.contains(h.status(h.shell(("%s %s > /dev/full"):format(h.command(), words)), 1).err, "standard output")
  end
end)

h.case("a run leaves no user files", function()
  h.ok("run", "--ticks", 10)
  h.equal(h.shell("ls").out, "")
end)

h.case("the hash follows the seed, the inputs and the tunables, and nothing else", function()
  local plain = h.hash("--ticks", 200, "--hold", "thrust")
  h.equal(h.hash("--ticks", 200, "--hold", "thrust", "--seed", 1, "--screenshot", "s.png", h.mod("idle", "")), plain)
  for _, other in ipairs { { "--seed", 2 }, { "--hold", "fire" }, { "--set", "ship.thrust=100" } } do
    h.equal(h.hash("--ticks", 200, "--hold", "thrust", table.unpack(other)) ~= plain, true)
  end
end)

h.case("spawning in pairs order gives one hash in every process", function()
  local mod = h.game("g", [[game.define("entity", "x", {})
    game.on("start", function()
      local names = {}
      for i = 1, 50 do names["key" .. i] = i end
      for _, i in pairs(names) do game.spawn("x", { x = i, y = math.random(99) }) end
    end)]])
  local first = h.hash(mod, "--ticks", 5)
  for _ = 1, 3 do h.equal(h.hash(mod, "--ticks", 5), first) end
end)

h.case("a failing handler is one message with its file and line", function()
  h.equal(h.fails("run", in_tick 'error "broken"', "--ticks", 100).err, "g/init.lua:3: broken\n")
end)

h.case("an endless loop is stopped in a tick, inside pcall and while loading", function()
  stopped(in_tick "while true do end", "g/init.lua:3:", "endless loop")
  stopped(in_tick "while true do pcall(function() while true do end end) end", "g/init.lua:3:", "endless loop")
  stopped(h.game("g", "\nwhile true do end"), "g/init.lua:2:", "endless loop")
end)

h.case("start has the load's time budget, not a tick's", function()
  stopped(h.game("g", 'game.on("start", function() while true do end end)'), "over 2 s")
end)

h.case("what state cannot hold is named by its path", function()
  stopped(in_tick "state.list = { 1, { run = print } }", "g/init.lua:3:", "state.list[2].run is a function")
  stopped(in_tick "state.object = setmetatable({}, {})", "state.object", "metatable")
  stopped(in_tick "local t = state for _ = 1, 201 do t.x = {} t = t.x end", "200")
  stopped(h.game("g",
    'game.define("entity", "x", {})\ngame.on("start", function() game.spawn("x").data.f = print end)'),
    "g/init.lua:2:", "'g:x', entity.data.f is a function")
end)

h.case("a changing local, a changing global and an array with holes each draw one warning", function()
  local err = h.ok("run", "--ticks", 200, h.game("g", [[local state = game.state {}
    local counter = 0
    game.on("tick", function() counter = counter + 1; total = counter; state.list = { 1, nil, 3 } end)]])).err
  h.contains(err, "g/init.lua:2:", "counter", "total", "state.list")
  h.equal(select(2, err:gsub(":%d+: warning: [^\n]*\n", "")), 3)
  h.equal(select(2, err:gsub("\n", "")), 3)
end)

h.case("outlines and declared text, which lie outside Lua's memory, have limits of their own", function()
  h.contains(h.fails("run", "--ticks", 200, h.game("g", [[game.define("entity", "x", {})
    game.on("tick", function()
      local points = {}
      for i = 1, 2048 do points[i] = i end
      for i = 1, 100 do points[1] = game.tick * 100 + i; game.spawn("x", { polygon = points }) end
    end)]])).err, "g/init.lua:5:", "8388608 vertices")
  h.contains(h.fails("run", "--ticks", 0, h.game("g", [[local long = ("x"):rep(1 << 20)
    for i = 1, 100 do game.tunables("t" .. i, { a = { default = 1, help = i .. long } }) end]])).err,
    "g/init.lua:2:", "64 MB")
end)

h.case("a search for contacts that would take minutes is stopped, and names the rule", function()
  h.contains(h.fails("run", "--ticks", 1, h.game("g", [[local arc = {}
    for i = -499, 500 do
      local radius, angle = i > 0 and 300 or 299.99, math.abs(i - 0.5) / 80
      table.move({ radius * math.cos(angle), radius * math.sin(angle) }, 1, 2, #arc + 1, arc)
    end
    game.define("entity", "arc", { tags = { "arc" }, polygon = arc })
    game.contact("arc", "arc", print)
    game.on("start", function()
      for i = 1, 2500 do game.spawn("arc", { x = 400, y = 300, scale = 1 - i / 2800 }) end
    end)]])).err, "g/init.lua:7: finding contacts ran too long")
end)

h.case("contact handlers that run no Lua are stopped too", function()
  h.contains(h.fails("run", "--ticks", 1, h.game("g", [[game.define("entity", "x", { tags = { "x" }, radius = 9 })
    for _ = 1, 5000 do game.contact("x", "x", type) end
    game.on("start", function() for _ = 1, 1000 do game.spawn "x" end end)]])).err, "ran too long")
end)

h.case("the timer of a dead entity is gone, as if it had been cancelled", function()
  local source = [[game.define("entity", "x", {})
    game.on("tick", function() local e = game.spawn "x"; local timer = game.after(600, "bell", e); e:destroy() %s end)]]
  local dropped = h.hash("--ticks", 5, h.game("g", source:format ""))
  h.equal(dropped, h.hash("--ticks", 5, h.game("g", source:format "timer:cancel()")))
end)

h.case("a run dies on SIGINT and SIGTERM", function()
  for _, signal in ipairs { "INT", "TERM" } do
    h.status(h.shell(("timeout -k 20 -s %s 0.3 %s"):format(signal, h.command("run", "--ticks", 1 << 40))), 124)
  end
end)

h.finish()
