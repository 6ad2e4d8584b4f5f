-- Data that outlives a game.
local h = require "harness"

local ROGUE = [[
local profile = game.profile({ runs = 0, best = 0, found = {}, owned = {} }, { totals = { "runs" } })
local tune = game.tunables("rogue", { find = { default = 1 } })
game.on("start", function() print(profile.runs, profile.best, table.concat(profile.found, " ")) end)
game.on("tick", function() if game.tick == 10 then game.finish { scores = { 100 * tune.find } } end end)
game.on("rubble:finished", function(outcome)
  profile.runs, profile.best = profile.runs + 1, math.max(profile.best, outcome.scores[1])
  profile.found[#profile.found + 1], profile.owned["item" .. tune.find] = tune.find, true
end)]]

local function play(...) return h.ok("run", "./rogue", "--profile", "p.txt", "--ticks", 20, ...).out end
local function stored() return play("--ticks", 0) end

h.case("a profile carries over through --profile, and without it nothing is read or kept", function()
  h.game("rogue", ROGUE)
  h.equal(play(), "0\t0\t\n")
  h.equal(play("--set", "rogue.find=2"), "1\t100\t1\n")
  h.equal(h.ok("run", "./rogue", "--ticks", 20).out, "0\t0\t\n")
  h.contains(h.read "p.txt", "version = 1\n",
    'profile.rogue = "{ best = 200, found = { 1, 2 }, owned = { item1 = true, item2 = true }, runs = 2 }"')
end)

h.case("a replay carries the profile that it began with, and writes none", function()
  h.game("rogue", ROGUE)
  play()
  local hash = h.hash("./rogue", "--profile", "p.txt", "--ticks", 20, "--record", "r")
  local before = h.read "p.txt"
  h.contains(h.ok("replay", "r", "--verify", "--json").out, hash)
  h.equal(h.read "p.txt", before)
end)

h.case("a game that is put away and continued counts once, beside those played meanwhile", function()
  h.game("rogue", ROGUE)
  play("--set", "rogue.find=2", "--ticks", 5, "--save", "s")
  play("--set", "rogue.find=7")
  play("--load", "s", "--save", "s")
  h.equal(stored(), "2\t700\t7 2\n")
  h.contains(h.read "p.txt", "item2 = true, item7 = true")
  play("--load", "s")
  h.equal(stored(), "2\t700\t7 2\n")
end)

h.case("games that end together all count", function()
  h.game("rogue", ROGUE)
  local commands = {}
  for find = 1, 4 do
    commands[find] = h.command("run", "./rogue", "--profile", "p.txt", "--ticks", 20, "--set", "rogue.find=" .. find)
  end
  h.shell(table.concat(commands, " & ") .. " & wait")
  h.contains(h.read "p.txt", "best = 400", "{ item1 = true, item2 = true, item3 = true, item4 = true }, runs = 4")
end)

h.case("another mod's profile is kept, and new keys get their first values", function()
  h.write("p.txt", "version = 1\nprofile.other = \"{ n = 1 }\" # mine\nprofile.rogue = { runs = 5, old = 'x' }\n")
  h.game("rogue", ROGUE)
  h.equal(play(), "5\t0\t\n")
  h.contains(h.read "p.txt", 'profile.other = "{ n = 1 }" # mine\n', "old = 'x'", "runs = 6")
end)

h.case("any plain data comes back as it was", function()
  local game = h.game("Odd", [[
    local profile = game.profile {}
    local LEAVES = { true, false, 0, -1, 2.0, 0.1, -1e300, math.huge, math.mininteger, math.maxinteger, "", "end", "é",
      "it's \"so\" \\ # = ,\n\r\0\255", "a b", "_1" }
    local function make(depth)
      if depth == 0 or math.random(4) == 1 then return LEAVES[math.random(#LEAVES)] end
      local made = {}
      for i = 1, math.random(0, 3) do made[i] = make(depth - 1) end
      for _ = 1, math.random(0, 3) do made[make(0)] = make(depth - 1) end
      return made
    end
    local function same(a, b)
      if type(a) ~= "table" then return a == b and math.type(tonumber(a) or 0) == math.type(tonumber(b) or 0) end
      for key in pairs(b) do if a[key] == nil then return false end end
      for key in pairs(a) do if not same(a[key], b[key]) then return false end end
      return true
    end
    game.on("start", function()
      local made = {}
      for i = 1, 40 do made[i] = make(4) end
      print(profile.made and same(made, profile.made))
      profile.made = made
    end)]])
  h.equal(h.ok("run", game, "--profile", "p.txt", "--ticks", 0).out, "nil\n")
  h.equal(h.ok("run", game, "--profile", "p.txt", "--ticks", 0).out, "true\n")
end)

h.case("a file as people save it is read, and a damaged line or file is not lost", function()
  h.game("rogue", ROGUE)
  h.write("p.txt", "\xff\xfe" .. ('version = 1\r\nprofile.rogue = "{ runs = 3 }"\r\n'):gsub(".", "%0\0"))
  h.equal(play(), "3\t0\t\n")
  h.write("p.txt", 'version = 1\nprofile.rogue = "{ runs = 3"\n')
  h.contains(h.ok("run", "./rogue", "--profile", "p.txt", "--ticks", 20).err, "p.txt:2: this profile cannot be read")
  h.contains(h.read "p.txt", 'damaged.rogue = "{ runs = 3"', "runs = 1")
  for content, cause in pairs { ["version = 2\n"] = "newer Rubble",
    ["Dear diary\ntoday\n"] = "another kind of file" } do
    h.write("p.txt", content)
    h.contains(h.fails("run", "./rogue", "--profile", "p.txt", "--ticks", 20).err, "p.txt: ", cause)
    h.equal(h.read "p.txt", content)
  end
  h.contains(h.rubble("run", "./rogue", "--profile", "s", "--save", "s", "--ticks", 1).err, "one would be lost")
end)

h.case("what a profile cannot keep is refused, with the line that put it there", function()
  for code, cause in pairs {
    ["profile.a = { print }"] = "profile.a[1] is a function",
    ["profile.timer = game.after(9, 'x')"] = "profile.timer is an entity or a timer",
    ["profile.me = profile"] = "more than 32 tables deep",
    ["profile.text = ('x'):rep(300000)"] = "limit of 256 kB",
  } do
    local game = h.game("g", "local profile = game.profile {}\ngame.on('tick', function()\n" .. code .. " end)")
    h.contains(h.fails("run", game, "--ticks", 1).err, "g/init.lua:3: ", cause)
  end
  h.contains(h.fails("run", h.game("g", "print(game.profile { n = 1 }.n)"), "--ticks", 0).err,
    "locked until loading ends")
end)

h.case("a test begins with the profile that it gives", function()
  h.game("rogue", ROGUE)
  h.write("rogue/tests/a_test.lua", [[test("given", function(t)
    t.restart { profile = { runs = 4 } }
    t.step(10)
    t.equal({ game.profile().runs, game.profile().best }, { 5, 100 })
  end)]])
  h.ok("test", "./rogue")
end)

h.finish()
