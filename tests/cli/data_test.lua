-- Classes, scratch tables, and a mod's own files.
local h = require "harness"

local VECTOR = [[
local Vector = {}
Vector.__index = Vector
function Vector.__add(a, b) return setmetatable({ x = a.x + b.x }, Vector) end
function Vector:say() print("old", self.x) end
game.class("vector", Vector)
local state = game.state { at = setmetatable({ x = 1 }, Vector) }
game.on("tick", function() state.at = state.at + state.at state.at:say() end)]]

h.case("an instance is state, and takes the new code of its class", function()
  local game = h.game("g", VECTOR)
  h.ok("run", game, "--ticks", 2, "--save", "s")
  h.equal(h.hash("--load", "s", "--ticks", 3), h.hash(game, "--ticks", 5))
  h.contains(h.ok("check", game, "--ticks", 40).out, "Nothing wrong")
  h.game("g", (VECTOR:gsub('"old"', '"new"')))
  h.equal(h.ok("run", "--load", "s", "--ticks", 1).out, "new\t8\n")
  h.game("g", "local state = game.state {} game.on('tick', function() print(state.at.x, getmetatable(state.at)) end)")
  h.equal(h.ok("run", "--load", "s", "--ticks", 1).out, "4\tnil\n")
end)

h.case("a class may keep its instances' metatable inside it, and they may point back to it", function()
  local game = h.game("g", [[
    local function class(parent)
      local made = { parent = parent, __members = setmetatable({}, { __index = parent and parent.__members }) }
      made.__members.__index = made.__members
      return setmetatable(made, { __call = function() return setmetatable({ class = made }, made.__members) end })
    end
    local Animal = game.class("animal", class())
    local Cat = game.class("cat", class(Animal))
    function Animal.__members:is_cat() return self.class == Cat end
    game.define("entity", "pen", { data = { pet = Cat() } })
    local state = game.state { first = Animal() }
    game.on("start", function() state.pen = game.spawn "pen" end)
    game.on("tick", function() print(state.first:is_cat(), state.pen.data.pet:is_cat()) end)]])
  h.equal(h.ok("run", game, "--ticks", 1, "--save", "s").out, "false\ttrue\n")
  h.equal(h.ok("run", "--load", "s", "--ticks", 1).out, "false\ttrue\n")
end)

h.case("a metatable that is no class says what to do", function()
  h.contains(h.fails("run", h.game("g", (VECTOR:gsub("game.class[^\n]*", ""))), "--ticks", 1).err, "game.class")
  h.contains(h.fails("run", h.game("g", VECTOR .. '\ngame.class("vector", {})'), "--ticks", 1).err,
    "g/init.lua:8: game.class: this mod already has a class 'vector'")
end)

h.case("scratch lasts from frame to frame, and is in no save or hash", function()
  local GRID = [[
    local grid = game.scratch(function()
      local made = { frames = 0 }
      for i = 1, %d do made[i] = { i } end
      return made
    end)
    game.on("draw", function() grid.frames = grid.frames + 1 seen(grid.frames, #grid) end)]]
  local game = h.game("g", "function seen() end " .. GRID:format(10000))
  local hash = h.hash(game, "--ticks", 5, "--screenshot", "a.png", "--save", "s")
  assert(#h.read "s" < 1000)
  h.contains(h.ok("check", game, "--ticks", 60).out, "Nothing wrong")
  h.game("g", "seen = print " .. GRID:format(2))
  h.equal(h.hash(game, "--ticks", 5), hash)
  h.game("g", "function seen(frames, size) assert(frames == game.tick + 1 and size == 2) end " .. GRID:format(2))
  h.write("g/tests/a_test.lua", "test('frames', function(t) t.step(5) t.restart() t.step(5) t.equal(game.tick, 5) end)")
  h.ok("test", game)
end)

h.case("scratch is for drawing alone", function()
  local game = h.game("g", "local trails = game.scratch(function() return { 1 } end)\n"
    .. "game.on('tick', function() if game.tick > 10 then print(trails[1]) end end)")
  h.contains(h.fails("check", game).err, "g/init.lua:2: a scratch table can be used only while drawing")
  h.contains(h.fails("check", h.game("g", "\ngame.scratch(function() end)")).err, "g/init.lua:2: ",
    "must return a table")
end)

h.case("a file reads alike however it was saved, and bytes stay as they are", function()
  local mod = h.mod("m", { ["plain.txt"] = "é\n2\n", ["windows.txt"] = "\xef\xbb\xbfé\r\n2\r\n",
    ["wide.txt"] = "\xff\xfe\xe9\0\r\0\n\0002\0\r\0\n\0", ["data.bin"] = "a\0\r\n\xff", ["init.lua"] = [[
    local plain = game.read "plain.txt"
    print(game.read "windows.txt" == plain, game.read "wide.txt" == plain, game.read "data.bin" == "a\0\r\n\xff")
    print(#game.read("windows.txt", "bytes"), game.file_name(plain), game.file_name "other")]] })
  h.equal(h.ok("run", mod, "--ticks", 0).out, "true\ttrue\ttrue\n10\tm/plain.txt\tnil\n")
end)

h.case("a replay carries what was read, in play too, and nothing else", function()
  local mod = h.mod("m", { ["levels/1.txt"] = "first", ["levels/2.txt"] = "second", ["levels/3.txt"] = "unread words",
    ["init.lua"] = [[game.on("tick", function()
      if game.tick % 40 == 0 then print(game.read(("levels/%d.txt"):format(game.tick // 40))) end
    end)]] })
  h.ok("run", mod, "--ticks", 80, "--record", "r")
  h.shell "rm -r m"
  h.contains(h.ok("replay", "r", "--verify").out, "first\nsecond\n")
  h.lacks(h.read "r", "unread words")
end)

h.case("reading stays inside the mod, and mistakes name the file and the line", function()
  h.write("secret.txt", "x")
  for code, cause in pairs {
    ['game.read "../secret.txt"'] = "m/init.lua:1: ",
    ['game.read "level.jsno"'] = "did you mean 'level.json'?",
    ['game.on("draw", function() game.read "level.json" end)'] = "cannot be used while drawing",
    ['require("lib:json").decode(game.read "level.json")'] = "m/level.json:3: expected a value, but found 'tru'",
    ['game.files "asteroids/../.."; game.files "nobody:levels"'] = "no mod 'nobody' is loaded",
  } do
    h.mod("m", { ["init.lua"] = code, ["level.json"] = '{\r\n  "a": 1,\r\n  "b": tru\r\n}' })
    h.contains(h.fails("check", "./m", "--ticks", 1).err, cause)
  end
end)

h.case("a mistake in a file of data is placed in that file alone", function()
  local mod = h.mod("m", { ["level.json"] = '{\n"a": 1 }',
    ["init.lua"] = 'require("lib:json").refuse(game.read "level.json", { "a" }, "too few")' })
  local told = h.fails("check", mod).err
  h.contains(told, "m/level.json:2: too few\n")
  h.lacks(told, "init.lua:1: m/level")
end)

h.case("a folder lists the same in a replay, without what editors hide there", function()
  local mod = h.mod("m", { ["levels/b.txt"] = "", ["levels/a/c.txt"] = "", ["levels/.b.txt.swp"] = "",
    ["levels2/d.txt"] = "",
    ["init.lua"] = 'game.on("tick", function() print(table.unpack(game.files "m:levels")) end)' })
  local listed = "m:levels/a/c.txt\tm:levels/b.txt\n"
  h.equal(h.ok("run", mod, "--ticks", 1, "--record", "r").out, listed)
  h.shell "rm -r m"
  h.contains(h.ok("replay", "r", "--verify").out, listed)
end)

h.case("an object may be an entity's data", function()
  h.ok("run", "--ticks", 1, "--save", "s", h.game("g", [[
    local Mind = game.class("mind", { speak = function(self) print(self.word, self.usual) end })
    Mind.__index = Mind
    game.define("entity", "bat", { data = { usual = 1 } })
    game.on("start", function() game.spawn("bat", { data = setmetatable({ word = "eek" }, Mind) }) end)
    game.on("tick", function() game.first("g:bat").data:speak() end)]]))
  h.equal(h.ok("run", "--ticks", 1, "--load", "s").out, "eek\t1\n")
end)

h.case("a screenshot shows what two seconds of frames left in a scratch table", function()
  local mod = h.game("g", [[local frames = game.scratch(function() return {} end)
    game.on("draw", function() frames[#frames + 1] = game.tick; print(#frames) end)]])
  h.equal(h.ok("run", mod, "--ticks", 500, "--screenshot", "s.png").out:match "(%d+)\n$", "121")
end)

h.finish()
