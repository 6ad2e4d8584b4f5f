-- What a user of Windows does in a terminal.
local h = require "harness"

local function case(name, body) h.case(name, body, { linux = "it is about Windows" }) end
local function sh(command) return h.status(h.shell(command), 0).out end
local function backslashed(path) return (path:gsub("/", "\\")) end
local function absolute(name) return h.seen(h.path(name)) end
local function files(folder) return sh("cd " .. h.quote(folder) .. " && find . -type f | LC_ALL=C sort") end

local ROAMING = "Users/山田 Zoë/AppData/Roaming"
local HOME = ROAMING .. "/rubble"
local UNICODE = "隕石 🚀"
local LONG = ("a folder with rather a long name/"):rep(9) .. "end"

-- Runs lines as a batch file, with Rubble on the PATH. Such a file is not read as UTF-8, so it has %UNICODE%.
local function cmd(lines)
  h.write("lines.bat", (("@echo off\n" .. lines .. "\n"):gsub("\n *", "\r\n")))
  return h.shell(("WINEPATH=%s APPDATA=%s UNICODE=%s SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy %s"):format(
    h.quote(backslashed(h.seen(h.data))), h.quote(backslashed(absolute(ROAMING))), h.quote(UNICODE),
    "wine cmd /c lines.bat </dev/null"))
end

local function typed(lines)
  local result = h.status(cmd(lines), 0)
  h.equal(result.err, "")
  return result.out
end

-- `spell` turns a path from the case's folder into what is typed.
local function use_every_path(folder, spell)
  local function file(name) return spell(folder .. "/" .. name) end
  local mod, home = file "moons" .. "\\", file "home" .. "\\"
  h.contains(h.ok("new", mod).out, "Made the mod 'moons'")
  h.write(folder .. "/moons/tests/moons_test.lua", "test('quick', function(t) t.ok(game.has_mod 'moons') end)")
  h.contains(h.ok("test", mod).out, "1 passed")
  h.contains(h.ok("check", mod, "--ticks", 1).out, "Nothing wrong")
  h.contains(h.ok("reference", mod).out, "moons:moon")
  h.contains(h.ok("pack", mod, "-o", file "m.zip").out, "Packed moons")
  h.contains(h.ok("export", file "m.zip", "--output=" .. file "m.html").out, "Exported Moons")
  h.contains(h.ok("install", file "m.zip", "--home", home).out, "Installed moons")
  h.contains(h.ok("list", "--home", home).out, "\nmoons ")
  local hash = h.hash(mod, "--ticks", 2, "--save", file "s", "--record", file "r", "--screenshot", file "shot.png")
  h.contains(h.ok("replay", file "r", "--verify", "--json").out, hash)
  h.equal(h.hash("--load", file "s", "--ticks", 0), hash)
  sh("SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy " .. h.command(mod, "--play", "--ticks", 1, "--home", home))
  sh("SDL_VIDEODRIVER=dummy " .. h.command("bench", "frames", mod, "--ticks", 1, "--count", 240))
  h.contains(files(folder), "./home/mods/moons/init.lua\n", "./home/saves/asteroids.save\n",
    "./m.html\n./m.zip\n", "./moons/init.lua\n", "./r\n./s\n./shot.png\n")
end

case("every command and flag takes a backslashed path, in Japanese and with an emoji", function()
  use_every_path(UNICODE, backslashed)
end)

case("every command and flag takes a path with a drive, of over 260 characters", function()
  assert(#LONG > 260)
  use_every_path(LONG, function(path) return backslashed(absolute(path)) end)
end)

case("every command and flag takes a path that starts with \\\\?\\", function()
  use_every_path("plain", function(path) return [[\\?\]] .. backslashed(absolute(path)) end)
end)

case("a mod is one mod however its path is spelt, and keeps the id of its folder", function()
  h.mod("Work/Magnet", "print(game.mod)")
  local whole = backslashed(absolute "Work/Magnet")
  local spellings = { "work\\MAGNET", [[.\Work\..\Work/Magnet\]], whole:lower(), whole:sub(3), [[C:Work\Magnet]] }
  for _, spelling in ipairs(spellings) do h.equal(h.ok("run", spelling, "--ticks", 0).out, "Magnet\n") end
  h.equal(h.ok("run", "--ticks", 0, table.unpack(spellings)).out, "Magnet\n")
end)

case("an output cannot replace an input that is spelt in another case", function()
  h.mod("m", "-- mine")
  h.contains(h.status(h.rubble("run", "m", "--ticks", 1, "--save", "M\\INIT.LUA"), 2).err, "belongs to the mod m")
  h.contains(h.fails("pack", "m", "-o", "M\\Init.lua").err, "one of the mod's own files")
  h.contains(h.status(h.rubble("run", "--ticks", 1, "--save", "g", "--record", "G"), 2).err, "would be lost")
  h.equal(h.read "m/init.lua", "-- mine")
end)

case("a quoted folder may end with a backslash, as Tab leaves it, and quotation marks can still be escaped", function()
  h.mod("my mod", { ["init.lua"] = "", ["tests/a.lua"] = [[test('say "hi" now', print) test('a " b', print)]] })
  h.contains(typed [[
    rubble pack ".\my mod\" -o "my mod.zip"
    rubble install "my mod\" --home "%UNICODE%\"]], "into my mod.zip\n", "in " .. UNICODE .. "/")
  for _, filter in ipairs { [["say \"hi\" now"]], [["say \"hi\""]], [["a \" b"]] } do
    h.contains(typed([[rubble test "my mod\" --filter ]] .. filter), "1 passed")
  end
end)

case("user files go under APPDATA, and only playing or installing makes any", function()
  typed [[
    rubble new m && rubble check m --ticks 1 && rubble test m && rubble reference m && rubble list
    rubble pack m -o m.zip && rubble export m -o m.html && rubble run m --ticks 1 --record r
    rubble replay r --verify]]
  h.equal(sh "ls", "lines.bat\nm\nm.html\nm.zip\nr\n")
  h.contains(typed "rubble install m.zip && rubble --play m --ticks 3", "Installed m in " .. absolute(HOME))
  h.contains(files(HOME), "./mods/m/init.lua\n", "./replays/asteroids-last.replay\n", "./saves/asteroids.save\n")
  h.contains(typed [[rubble run --load "%APPDATA%\rubble\saves\asteroids.save" --ticks 0 --json]], '"m:moon"')
end)

case("cmd sees the statuses 0, 1 and 2, also when an endless loop is stopped", function()
  h.game("g", 'game.on("tick", function()\nwhile true do end end)')
  local result = cmd [[
    rubble /? >help.txt
    echo %ERRORLEVEL%
    rubble run g --ticks 1
    echo %ERRORLEVEL%
    rubble run
    echo %ERRORLEVEL%]]
  h.equal(result.out, "0\r\n1\r\n2\r\n")
  h.contains(result.err, "g/init.lua:2: ran too long", "usage: rubble run")
  h.contains(h.read "help.txt", "Exit status:")
end)

for _, program in ipairs { "rubble", '"Play Rubble.exe"' } do
  case(program .. " writes UTF-8 and line ends as they are, to a pipe and to a file", function()
    local text = UNICODE .. " é\r\n\26\n"
    h.game("g", ("game.on('start', function() print(%q) error(%q) end)"):format(text, UNICODE))
    local run = program .. " run g --ticks 1"
    local result = cmd(("%s >out.txt 2>err.txt\n%s\nexit %%ERRORLEVEL%%"):format(run, run))
    h.equal(h.status(result, 1).out, text .. "\n")
    h.contains(result.err, "g/init.lua:3: " .. UNICODE .. "\n")
    h.equal(h.read "out.txt", result.out)
    h.equal(h.read "err.txt", result.err)
  end)
end

case("a zip with a name that Windows cannot hold is not installed, and plays where it lies", function()
  typed("rubble install " .. h.mod("old/m", "print 'old'"))
  local before = files(HOME)
  for name, cause in pairs { ["a:b.lua"] = "it has one of", ["aux.lua"] = "it is the name of a device" } do
    h.mod("sent/m", { ["init.lua"] = "print 'new'", [name] = "" })
    sh "cd sent && zip -qrm - m >../m.zip"
    local result = cmd "rubble install m.zip || rubble run m.zip --ticks 0"
    h.contains(result.err, ("'m/%s', as %s"):format(name, cause), "as it is into " .. absolute(HOME .. "/mods"))
    h.equal(result.out, "new\n")
  end
  h.equal(files(HOME), before)
  h.equal(h.read(HOME .. "/mods/m/init.lua"), "print 'old'")
  h.equal(typed [[
    rmdir /s /q "%APPDATA%\rubble\mods\m"
    copy m.zip "%APPDATA%\rubble\mods" >nul
    rubble run m --ticks 0]], "new\n")
end)

case("new makes no folder that Explorer could not open", function()
  for _, name in ipairs { "con", ".\\aux", "nul.mod", "ab:c", "why?", "dots." } do
    h.contains(h.fails("new", name).err, "Windows cannot hold the name", "choose another")
  end
  h.equal(sh "ls -A", "")
end)

case("a game whose id is con is saved, and goes on", function()
  h.mod("g", { ["mod.lua"] = "return { id = 'con', kind = 'game' }", ["init.lua"] = "" })
  h.contains(typed [[
    rubble --play g --ticks 3
    rubble run --load "%APPDATA%\rubble\saves\con.save" --ticks 2 --json]], '"tick":5')
  h.contains(files(HOME), "./replays/con-last.replay\n", "./saves/con.save\n")
end)

case("rubble.exe alone, as when it is started from inside the zip, says what to do", function()
  h.with_copy_in("Temp1_rubble.zip/rubble", function() h.contains(h.fails().err, "Unpack the whole download") end)
end)

case("a drive's colon is not taken for the one before a line's number", function()
  local function checked(mod)
    local result = h.fails("check", backslashed(absolute(mod)), "--json")
    return result.out, result.err
  end
  local json, err = checked(h.mod(UNICODE .. "/m", "\nerror 'see C:/notes.txt:7: there'"):sub(3))
  h.equal(err, "m/init.lua:2: see C:/notes.txt:7: there\n")
  h.contains(json, ('"line":2,"file":"m/init.lua","path":"%s"'):format(absolute(UNICODE .. "/m/init.lua")))
  h.mod("typo", { ["mod.lua"] = "return {\n  id = 'typo',\n  depend = {} }", ["init.lua"] = "" })
  json, err = checked "typo"
  h.contains(err, "typo/mod.lua:3: a manifest has no field 'depend'")
  h.contains(json, '"line":3,"file":"typo/mod.lua"')
  json, err = checked(h.write("1.zip", "PK"))
  h.contains(err, absolute "1.zip" .. ": is not a zip")
  h.contains(json, '"message":"' .. absolute "1.zip")
  h.lacks(json, '"line"')
end)

case("the font of the tools is the one in the download", function()
  h.game("g", 'game.on("draw", function() game.draw.text("Zoë → {0}", 99, 99, { font = "mono", size = 30 }) end)')
  local function picture(font)
    sh(("RUBBLE_FONT=%s %s"):format(h.quote(font), h.command("run", "g", "--ticks", 1, "--screenshot", "shot.png")))
    return h.read "shot.png"
  end
  local found = picture ""
  assert(found == picture(h.seen(h.data .. "/fonts/Hack-Regular.ttf")), "another font drew it")
  assert(found ~= picture "none", "no font drew it")
end)

h.finish()
