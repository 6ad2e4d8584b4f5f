-- rubble new, pack, install and list.
local h = require "harness"

local function sh(command) return h.status(h.shell(command), 0).out end
local function install(name) return h.rubble("install", name, "--home", "home") end
local function installed(name) return h.status(install(name), 0) end
local function played(id) return h.ok("run", id, "--ticks", "1", "--home", "home").out end
local function tree(folder) return sh("find " .. folder .. " -type f -exec cksum {} + | LC_ALL=C sort -k 3") end

local function magnet(folder, word)
  return h.mod(folder, { ["mod.lua"] = "return { id = 'magnet' }", ["init.lua"] = ("print %q"):format(word) })
end

h.case("a new mod and a new game play, and pass their tests and the check", function()
  for folder, arguments in pairs { ["some/where/Ice Moons"] = {}, ["комета-2.0"] = { "--game" } } do
    h.contains(h.ok("new", folder, table.unpack(arguments)).out, "rubble test")
    h.ok("run", folder, "--autopilot", "--ticks", "600")
    h.ok("test", folder)
    h.ok("check", folder)
  end
  h.contains(h.read "some/where/Ice Moons/mod.lua", 'id = "ice_moons"', 'name = "Ice Moons"')
  h.contains(h.read "комета-2.0/mod.lua", 'id = "комета-2_0"', 'kind = "game"')
end)

h.case("new mods work together, and after being packed and installed", function()
  h.ok("new", "one")
  h.ok("new", "two")
  h.ok("pack", "two", "-o", "sent.zip")
  installed "sent.zip"
  h.contains(h.ok("run", "one", "home/mods/two", "--ticks", "200", "--json").out, '"one:moon"', '"two:moon"')
end)

h.case("a new mod's editor settings name nothing outside it", function()
  h.ok("new", "m")
  h.contains(h.read "m/.luarc.json", '"workspace.library": [".rubble"]')
  h.equal(h.read "m/.rubble/types/game.lua", h.read(h.source .. "/scripts/types/game.lua"))
  h.equal(h.read "m/.rubble/lib/steer.lua", h.read(h.source .. "/scripts/lib/steer.lua"))
  h.contains(h.read "m/.luarc.json", '"completion.requireSeparator": ":"')
  h.status(h.shell("grep -rF " .. h.quote(h.seen(h.source)) .. " m"), 1)
end)

h.case("new makes only names that any system takes", function()
  h.ok("new", "m")
  h.ok("new", "g", "--game")
  h.equal(sh "find m g | LC_ALL=C grep '[^A-Za-z0-9_./-]' || true", "")
  h.equal(sh "find m g | tr A-Z a-z | sort | uniq -d", "")
end)

-- It is there once `./dev lint` has run.
local language_server = h.shell([[command -v lua-language-server ||
  ls "${XDG_CACHE_HOME:-$HOME/.cache}"/rubble/*/bin/lua-language-server]]).out:match "[^\n]+"
if language_server then
  h.case("in a new mod, the language server knows what each kind of require gives", function()
    h.ok("new", "m")
    h.write("m/parts/own.lua", "---@class own\nlocal own = { known = 1 }\nreturn own")
    h.write("m/uses.lua", [[
      print(require("lib:steer").toward, require("lib:steer").first_slip)
      print(require("asteroids:rocks.rock").second_slip)
      print(require("parts/own").known, require("parts/own").third_slip)
    ]])
    local out = h.shell(h.quote(language_server) .. " --check=m --checklevel=Warning --logpath=log --metapath=meta").out
    h.contains(out, "`first_slip`", "`second_slip`", "`third_slip`", "3 problems")
  end)
end

local NEEDS_ODD_NAMES = { windows = "no folder there can hold such names" }

for _, source in ipairs { "./m", "sent.zip" } do
  h.case("names that Windows cannot hold are named by pack and check, and still load: " .. source, function()
    local names = { "aux.lua", "a:b.lua", "x.", "why?.txt", "COM1 .tar.gz", "lpt²", "space ", "Ü", "ü",
      "e\u{301}", "é", "nul/a", "nul/b", "Art/a", "art/b", "auxiliary.lua", "com10", "con_", "my.aux" }
    h.mod("m", "print((require 'aux'))")
    for _, name in ipairs(names) do h.write("m/" .. name, "return 'loaded'") end
    sh "zip -qr sent.zip m"
    local packed = h.ok("pack", source, "-o", "m.zip").err
    h.contains(packed, "'m/aux.lua', as it is the name of a device; rename it", "'m/a:b.lua'", "'m/x.'", "'m/why?.txt'",
      "'m/COM1 .tar.gz'", "'m/lpt²'", "'m/space '", "'m/nul'", "'m/ü' differs", "'m/é' differs",
      "'m/art' differs")
    h.equal(select(2, packed:gsub("warning: ", "")), 11)
    h.equal(h.ok("check", "m.zip", "--ticks", 1).err, packed)
    for _, name in ipairs { source, "m.zip" } do
      local result = h.ok("run", name, "--ticks", 1)
      h.equal(result.out .. result.err, "loaded\n")
    end
  end, source == "./m" and NEEDS_ODD_NAMES)
end

h.case("check names a file whose name is not text", function()
  h.mod("odd", { ["init.lua"] = "", ["tab\t"] = "", ["caf\xe9"] = "" })
  h.contains(h.ok("check", "odd", "--ticks", 1).err, "it has a control character", "it is not UTF-8")
end, NEEDS_ODD_NAMES)

h.case("pack names an id that Windows takes for a device", function()
  h.contains(h.ok("pack", h.mod("con", ""), "-o", "c.zip").err, "'con', as it is the name of a device")
end)

h.case("new overwrites nothing", function()
  h.write("taken/notes.txt", "mine")
  h.write("hidden/.luarc.json", "mine")
  h.write("file", "mine")
  local before = tree "."
  for _, name in ipairs { "taken", "hidden", "file" } do
    h.contains(h.fails("new", name).err, name, "already exists")
  end
  h.contains(h.fails("new", "lib").err, "choose another name")
  h.equal(tree ".", before)
  h.write("fresh/.git/HEAD", "ref")
  sh("cd fresh && " .. h.command("new", "."))
  h.contains(h.read "fresh/mod.lua", 'id = "fresh"')
end)

h.case("pack gives the same bytes whatever the time, place, modes and litter", function()
  magnet("a", "hello")
  h.write("a/parts/щит.lua", "return 1")
  h.write("b/parts/щит.lua", "return 1")
  magnet("b", "hello")
  h.mod("b", { [".git/HEAD"] = "x", ["init.lua~"] = "x", [".init.lua.swp"] = "x", ["parts/Thumbs.db"] = "x" })
  sh "chmod 700 b/init.lua && touch -d 2011-06-01 b/mod.lua"
  sh("TZ=AAA-13 " .. h.command("pack", "a", "-o", "a.zip"))
  sh("TZ=BBB+8 " .. h.command("pack", "b/", "-o", "b.zip"))
  h.ok("pack", "a.zip", "-o", "again.zip")
  h.equal(h.read "b.zip", h.read "a.zip")
  h.equal(h.read "again.zip", h.read "a.zip")
  sh "mkdir out && cd out && LC_ALL=C.UTF-8 cmake -E tar xf ../a.zip && diff -r magnet ../a"
end)

h.case("pack leaves out its own output, and a mod without a manifest keeps its id", function()
  h.mod("plain", "print(game.mod)")
  h.ok("pack", "plain", "-o", "plain/out.zip")
  local first = h.read "plain/out.zip"
  sh("cd plain && " .. h.command("pack", ".", "-o", "out.zip"))
  h.equal(h.read "plain/out.zip", first)
  h.equal(played "plain/out.zip", "plain\n")
end)

h.case("a pack that fails loses nothing", function()
  magnet("m", "hello")
  h.write("old.zip", "the last release")
  h.contains(h.fails("pack", "m", "-o", "m/init.lua").err, "one of the mod's own files")
  h.contains(h.fails("pack", "m", "-o", "no/such/folder.zip").err, "no/such/folder.zip: cannot write")
  sh "zip -qr own.zip m"
  h.contains(h.fails("pack", "own.zip", "-o", "m/../own.zip").err, "is the zip being packed")
  sh "rm own.zip && head -c 100000 /dev/urandom > m/noise"
  h.status(h.shell("trap '' XFSZ; ulimit -f 8; " .. h.command("pack", "m", "-o", "old.zip")), 1)
  h.equal(h.read "old.zip", "the last release")
  h.equal(h.read "m/init.lua", 'print "hello"')
  h.equal(sh "ls", "m\nold.zip\n")
end)

h.case("a link that leaves the mod is not packed", function()
  magnet("m", "hello")
  h.write("old.zip", "the last release")
  sh "ln -s ../old.zip m/link"
  h.contains(h.fails("pack", "m", "-o", "old.zip").err, "magnet/link: is a link that leaves the mod")
  h.equal(h.read "old.zip", "the last release")
  h.equal(sh "ls", "m\nold.zip\n")
end, h.needs_links)

h.case("install keeps each copy that it replaces, under whatever name", function()
  magnet("first", "first")
  sh "mkdir -p home/mods && zip -qr 'home/mods/Magnet v1.zip' first"
  local kept = installed(magnet("second", "second")).out:match "kept in (.-)\n"
  h.equal(played "magnet", "second\n")
  h.equal(played(kept), "first\n")

  h.write("home/mods/magnet/.git/HEAD", "my history")
  local itself = installed("home/mods/magnet").out:match "kept in (.-)\n"
  h.equal(played "magnet", "second\n")
  h.equal(h.read(itself .. "/.git/HEAD"), "my history")

  installed(kept)
  h.equal(played "magnet", "first\n")
  h.equal(sh "ls -A home home/mods", "home:\nmods\n\nhome/mods:\n.replaced\nmagnet\n")
end)

h.case("install leaves alone another mod that has the folder's name", function()
  magnet("home/mods/plain", "magnet")
  installed(h.mod("work/plain", "print 'plain'"))
  h.equal(played "plain", "plain\n")
  h.equal(played "magnet", "magnet\n")
end)

h.case("install replaces a link without touching what it leads to", function()
  magnet("work", "work")
  sh "mkdir -p home/mods && ln -s ../../work home/mods/magnet"
  local kept = installed(magnet("sent", "sent")).out:match "kept in (.-)\n"
  h.equal(played "magnet", "sent\n")
  h.equal(played(kept), "work\n")
  h.equal(played "./work", "work\n")
end, h.needs_links)

h.case("an install that fails changes nothing", function()
  installed(magnet("good", "good"))
  magnet("m", "bad")
  h.write("escaped.txt", "x")
  sh "cd m && zip -qr ../climbs.zip . ../escaped.txt && rm ../escaped.txt && head -c 100000 /dev/urandom > noise"
  h.mod("typo", { ["mod.lua"] = "return { id = 'magnet' }", ["init.lua"] = "\nprint(" })
  h.mod("sly", { ["mod.lua"] = "return { id = '../../sly' }", ["init.lua"] = "" })
  h.mod("asteroids", "")
  local before = tree "."
  for name, reason in pairs {
    ["climbs.zip"] = "leaves the mod", typo = "magnet/init.lua:2:", sly = "'id' must be", nowhere = "'nowhere' is not",
    asteroids = "cannot be replaced",
  } do
    h.contains(h.status(install(name), 1).err, reason)
  end
  local full_disk = "trap '' XFSZ; ulimit -f 8; " .. h.command("install", "m", "--home", "home")
  h.contains(h.status(h.shell(full_disk), 1).err, "cannot write")
  h.equal(tree ".", before)
  h.equal(sh "ls -A home/mods", "magnet\n")
end)

h.case("any command finishes an install that was cut off, and clears away one that had not got far", function()
  magnet("home/mods/.replaced/magnet-1/magnet", "old")
  magnet("home/mods/.installing-1/new/magnet", "new")
  h.write("home/mods/.installing-1/whole", "")
  h.mod("home/mods/.installing-2/new/half", "")
  local result = h.ok("run", "magnet", "--ticks", "1", "--home", "home")
  h.equal(result.out, "new\n")
  h.equal(result.err, "rubble: installing magnet was cut off, and is now finished\n")
  h.equal(sh "LC_ALL=C ls -A home/mods", ".replaced\nmagnet\n")
end)

h.case("install says what a mod still needs", function()
  h.mod("m", { ["mod.lua"] = "return { id = 'm', depends = { 'ore' } }", ["init.lua"] = "" })
  h.contains(installed("m").err, "m needs 'ore', which is not installed")
end)

h.case("list shows bundled and installed mods, with their problems", function()
  magnet("home/mods/folder", "")
  h.mod("home/mods/needy", { ["mod.lua"] = "return { id = 'needy', depends = { 'ore' } }", ["init.lua"] = "" })
  h.write("home/mods/cut.zip", "PK")
  local out = h.ok("list", "--home", "home").out
  h.contains(out, "asteroids ", "magnet ", "needy needs 'ore'", "cut.zip: is not a zip")
  h.lacks(out, "\nshell ")
  h.contains(h.ok("list", "--home", "home", "--json").out,
    '{"id":"magnet","name":"magnet","version":"0.0.0","kind":"mod"', '"depends":["ore"]', '"problem":null')
  h.lacks(h.ok("list", "--home", "absent").out, "installed")
end)

h.case("control characters stay text", function()
  h.mod("home/mods/m", {
    ["mod.lua"] = [[return { id = "m", name = "\27[2Jred\r\n\"", description = "\u{9b}\u{202e}\xff" }]],
    ["init.lua"] = "",
  })
  h.write("home/mods/\27]0;title\7.zip", "")
  local out = h.ok("list", "--home", "home").out
  h.contains(out, [[\x1b[2Jred\x0d\x0a": \u{9b}\u{202e}\xff]])
  h.lacks(out, "\27")
  h.contains(h.ok("list", "--home", "home", "--json").out, [["\u001b[2Jred\u000d\u000a\""]], [["\u009b\u202e\ufffd"]])
  h.lacks(h.fails("install", "home/mods/\27]0;title\7.zip").err, "\27")
end)

h.finish()
