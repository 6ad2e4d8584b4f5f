-- Mods as people really send them, loaded by the program. The zips are made by Info-ZIP and by CMake's libarchive.
local h = require "harness"

local function sh(command) return h.status(h.shell(command), 0) end
local function run(...) return h.rubble("run", "--ticks", "1", "--home", "home", ...) end
local function loads(...) return h.status(run(...), 0).out end
local function refused(...) return h.status(run(...), 1).err end

local function magnet(folder)
  return h.mod(folder, {
    ["mod.lua"] = "return { id = 'magnet', version = '1.10' }",
    ["init.lua"] = "print(game.mod, (require 'parts.сила'))",
    ["parts/сила.lua"] = "return 'pulls'",
  })
end

local function manifest(id, fields)
  return h.mod(id, { ["mod.lua"] = ("return { id = %q, %s }"):format(id, fields), ["init.lua"] = "print(game.mod)" })
end

h.case("zips from real tools load, flat or wrapped, under any name", function()
  magnet "outer/My Mod-master"
  h.write("outer/My Mod-master/.git/init.lua", "error 'hidden'")
  h.write("__MACOSX/outer/My Mod-master/._init.lua", "\0\5\22\7")
  for _, command in ipairs {
    "cd outer/My* && zip -qr ../../made.zip .",
    "zip -qr made.zip outer __MACOSX",
    "zip -qrD -0 made.zip outer",
    "zip -qr -fz made.zip outer",
    "zip -qr - outer | cat > made.zip",
    "zip -qrl made.zip outer", -- With Windows line ends.
    "zip -qr made.zip \"$PWD/outer\"",
    "zip -qr made.zip outer && echo 'a comment' | zip -qz made.zip",
    "cd outer/My* && LC_ALL=C.UTF-8 cmake -E tar cf ../../made.zip --format=zip .",
  } do
    sh(("(%s) && mv made.zip 'магнит (1).ZIP.download'"):format(command))
    h.equal(loads "магнит (1).ZIP.download", "magnet\tpulls\n")
  end
end)

h.case("a folder loads under its manifest's id, however it is named", function()
  magnet "мои моды/My Mod-master"
  for _, name in ipairs { "мои моды/My Mod-master", "./мои моды/My Mod-master/", "мои моды" } do
    h.equal(loads(name), "magnet\tpulls\n")
  end
  h.equal(sh("cd мои*/My* && " .. h.command("run", "--ticks", "1", ".")).out, "magnet\tpulls\n")
end)

h.case("without a manifest, a mod is named after its folder and may change the game", function()
  h.mod("Big Rocks", "game.patch('entity', 'asteroids:ship', { color = '#f80' }) print(game.mod)")
  sh "zip -qr wrapped.zip Big* && zip -qj flat.zip Big*/init.lua"
  h.equal(loads("Big Rocks", "flat.zip"), "Big_Rocks\nflat\n")
  h.equal(loads "wrapped.zip", "Big_Rocks\n")
end)

h.case("text loads as any editor saves it, with the same line numbers", function()
  local function utf16(text) return "\xff\xfe" .. text:gsub(".", "%0\0") end
  local function windows(text) return "\xef\xbb\xbf" .. text:gsub("\n", "\r\n") end
  for _, save in ipairs { windows, utf16 } do
    h.mod("m", { ["mod.lua"] = save "return {\n  id = 'saved',\n}\n", ["init.lua"] = save "\n\nerror 'here'\n" })
    h.contains(refused "m", "saved/init.lua:3: here")
    h.write("m/mod.lua", save "return {\n  id = 'saved',\n  depend = {},\n}\n")
    h.contains(refused "m", "saved/mod.lua:3: a manifest has no field 'depend'; did you mean 'depends'?")
  end
end)

h.case("a file in an older encoding loads as it is, with a warning that names the line", function()
  h.mod("m", {
    ["mod.lua"] = "return {\r\n  id = 'm',\r\n  author = 'Zo\xeb' }",
    ["init.lua"] = "-- é \u{fffd}\nprint(#require 'words', (require 'wide'))",
    ["words.lua"] = "\r\rreturn 'com\xe8te'\r-- \xe9",
    ["wide.lua"] = "\xff\xfe" .. ("return '\xe9'"):gsub(".", "%0\0"),
    ["notes.txt"] = "\xe9",
  })
  local played, checked = h.status(run "m", 0), h.ok("check", "m", "--ticks", 1)
  h.equal(played.out, "6\té\n")
  h.contains(played.err, "m/mod.lua:3: warning: ", "m/words.lua:3: warning: ", "save it as UTF-8")
  h.equal(select(2, played.err:gsub("\n", "")), 2)
  h.equal(checked.err, played.err)
  h.write("m/init.lua", "require 'com\xe8te'")
  h.contains(refused "m", "m/init.lua:1: warning: ")
end)

h.case("an accent matches however it is stored, in a folder, a zip and a replay", function()
  local spellings = { "comète 한", "come\u{300}te \u{1112}\u{1161}\u{11ab}" }
  for i, stored in ipairs(spellings) do
    local typed = spellings[3 - i]
    h.mod("m", { [stored .. "/" .. stored .. ".lua"] = "return {}", [stored .. ".ppm"] = "P3 1 1 255 0 0 0",
      ["init.lua"] = ("game.define('image', 'a', { file = '%s.ppm' }) print(require '%s.%s' == require '%s.%s')")
        :format(typed, typed, stored, stored, stored) })
    sh "zip -qr m.zip m"
    h.equal(loads "m", "true\n")
    h.equal(loads("m.zip", "--record", "r"), "true\n")
    sh "rm -r m m.zip"
    h.ok("replay", "r", "--verify")
  end
  h.mod("both", { [spellings[1] .. ".lua"] = "return 1", [spellings[2] .. ".lua"] = "return 2",
    ["init.lua"] = ("print(require '%s', (require '%s'))"):format(table.unpack(spellings)) })
  h.equal(loads "both", "1\t2\n")
end)

h.case("an archive that cannot be read is listed and refused as what it is, with what to do", function()
  magnet "m"
  sh "mkdir -p home/mods && zip -qr0 stored.zip m && zip -qr -P secret home/mods/locked.zip m"
  for name, how in pairs { ["a.7z --format=7zip"] = "cf", ["b.tar"] = "cf", ["c.tar.gz"] = "czf", ["d.tar.xz"] = "cJf",
    ["e.zip"] = "cjf" } do
    sh(("LC_ALL=C.UTF-8 cmake -E tar %s home/mods/%s m"):format(how, name))
  end
  h.write("home/mods/f.rar", "Rar!\x1a\7\1\0")
  h.write("home/mods/notes.txt", "Not a mod.")
  for name, method in pairs { deflate64 = "\9", ppmd = "\98" } do
    h.write("home/mods/" .. name .. ".zip", (h.read "stored.zip":gsub("(PK\1\2......)\0", "%1" .. method)))
  end
  local listed = h.ok("list", "--home", "home").out
  for name, kind in pairs {
    ["a.7z"] = "is a 7-Zip archive", ["b.tar"] = "is a tar archive", ["c.tar.gz"] = "is a gzip archive",
    ["d.tar.xz"] = "is an xz archive", ["e.zip"] = "is a bzip2 archive", ["f.rar"] = "is a RAR archive",
    ["deflate64.zip"] = "is a zip compressed with Deflate64", ["ppmd.zip"] = "is a zip compressed with PPMd",
  } do
    h.contains(listed, name .. ": " .. kind)
    h.contains(refused("home/mods/" .. name), name .. ": " .. kind, "unpack it")
  end
  h.contains(listed, "password")
  h.lacks(listed, "notes")
  sh "cp -r m home/mods/magnet && mv home/mods/a.7z home/mods/magnet.7z"
  h.equal(loads "magnet", "magnet\tpulls\n")
end)

h.case("case matters in a folder and in a zip alike", function()
  h.mod("m", { ["init.lua"] = "require 'Rocks'", ["rocks.lua"] = "" })
  sh "zip -qr m.zip m"
  h.contains(refused "m", "m/init.lua:1:", "did you mean 'rocks")
  h.equal(refused "m.zip", refused "m")
end)

for _, name in ipairs { "m", "m.zip" } do
  h.case("a link works inside a mod and cannot leave it: " .. name, function()
    h.write("private.lua", "print 'PRIVATE'")
    h.mod("m", { ["init.lua"] = "require 'inside' require 'outside'", ["real.lua"] = "print 'inside'" })
    sh "ln -s real.lua m/inside.lua && ln -s ../private.lua m/outside.lua"
    sh "zip -qry m.zip m && mkfifo m/pipe.lua"
    local result = h.status(run(name), 1)
    h.equal(result.out, "inside\n")
    h.contains(result.err, "leaves the mod")
  end, name == "m" and h.needs_links)
end

h.case("mods load after what they depend on, found by id", function()
  magnet "home/mods/whatever"
  h.write("home/mods/broken/mod.lua", "while true do end")
  h.write("home/mods/broken/init.lua", "")
  h.write("home/mods/cut.zip", "PK")
  h.equal(loads(manifest("z", ""), manifest("a", "depends = { 'magnet > 1.9' }")), "magnet\tpulls\na\nz\n")
  h.contains(refused "magent", "did you mean 'magnet'?")
end)

h.case("each reason not to load is one line", function()
  manifest("a", "depends = { 'b' }")
  manifest("b", "depends = { 'a' }")
  h.contains(refused("a", "b", manifest("c", "")), "a → b → a")
  for fields, reason in pairs {
    ["depends = { 'ore' }"] = "m needs 'ore', which is not installed",
    ["depends = { 'asteroids >= 99' }"] = "m needs 'asteroids >= 99', but asteroids is version",
    ["conflicts = { 'c' }"] = "m conflicts with 'c'",
    ["api = 99"] = "m needs a newer Rubble",
  } do
    local err = refused("c", manifest("m", fields))
    h.contains(err, "m/mod.lua:1: " .. reason)
    h.equal(select(2, err:gsub("\n", "")), 1)
  end
end)

h.case("what is past a limit is refused within 200 MB of memory", function()
  -- AddressSanitizer cannot start with its address space capped, and has overheads, so it gets a looser cap.
  local cap = "ulimit -v 200000; "
  if h.shell(cap .. h.command "--version").status ~= 0 then cap = "export ASAN_OPTIONS=hard_rss_limit_mb=500; " end
  local function capped(name) return h.status(h.shell(cap .. h.command("run", "--ticks", "1", name)), 1).err end

  h.mod("big", "")
  sh "truncate -s 257M big/zeros && head -c 257M /dev/zero | zip -qj1 -fz- bomb.zip big/init.lua -"
  h.contains(capped "big", "limit of 256 MB")
  h.contains(capped "bomb.zip", "limit of 256 MB")
  local honest, lie = string.pack("<I4", 257 << 20), string.pack("<I4", 100)
  h.write("liar.zip", (h.read("bomb.zip"):gsub(honest, lie)))
  h.contains(capped "liar.zip", "'-' is damaged")

  h.mod("many", "")
  sh "cd many && mkdir a && seq -f a/%g 1000 | xargs touch && for copy in b c d e f g h i j; do cp -rl a $copy; done"
  h.contains(capped "many", "limit of 10,000 files")

  local count, line = 400000, "PK\1\2" .. ("\0"):rep(24) .. "\1" .. ("\0"):rep(17) .. "x"
  local size = count * #line
  h.write("index.zip", line:rep(count) .. string.pack("<c4I8I4I8I8I8I8I8", "PK\6\6", 44, 0, 0, count, count, size, 0)
    .. string.pack("<c4I4I8I4", "PK\6\7", 0, size, 1) .. "PK\5\6\0\0\0\0" .. ("\xff"):rep(12) .. "\0\0")
  h.contains(capped "index.zip", "4 MB of names")
end)

h.case("a zip with a password, or cut short, says so", function()
  magnet "m"
  sh "zip -qr -P secret locked.zip m && head -c 300 locked.zip > cut.zip"
  h.contains(refused "locked.zip", "locked.zip", "password")
  h.contains(refused "cut.zip", "cut.zip", "cut short")
end)

h.finish()
