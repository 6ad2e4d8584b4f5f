-- rubble export, with a small stand-in for the page. tests/page/export_test.js opens real ones.
local h = require "harness"

local SLOTS = '<title>Rubble</title><p>between</p><script type="application/json" id="launch">null</script>'
local PAGE = "<!DOCTYPE html>" .. SLOTS .. "<script>'" .. SLOTS .. "'</script>"

-- A case whose program is in a tree of its own, so that it matters not whether the real page has been built.
local function case(name, body, unless)
  h.case(name, function()
    h.write("tree/share/rubble/index.html", PAGE)
    h.status(h.shell(("ln -s %s/scripts %s/mods tree/share/rubble"):format(h.quote(h.data), h.quote(h.data))), 0)
    h.with_copy_in("tree/bin", body)
  end, unless)
end

local function mod(id, fields, init)
  return h.mod(id, { ["mod.lua"] = ("return { id = %q, %s }"):format(id, fields or ""), ["init.lua"] = init or "" })
end

local function launch(file) return h.read(file):match 'id="launch">(.-)</script>' end
local function without_zips(file) return (launch(file):gsub('"zip":"[^"]*"', "ZIP")) end

local function carried(file, id)
  h.write("zip.txt", (assert(launch(file):match('"id":"' .. id .. '","zip":"([^"]*)"'))))
  return h.status(h.shell "base64 -d zip.txt", 0).out
end

case("only the first of each slot is filled, and a bundled mod goes by its id", function()
  h.ok("export", "-o", "plain.html")
  h.equal(h.read "plain.html", (PAGE:gsub("null", '{"version":1,"title":"Rubble","mods":[],"flags":[]}', 1)))
  h.ok("export", "meteors", h.source .. "/mods/classic", "meteors", "-o", "two.html")
  h.contains(launch "two.html", '"mods":[{"id":"meteors"},{"id":"classic"}]')
end)

case("a mod goes as the zip that pack makes, whatever its length", function()
  local remainders = {}
  for size = 1, 6 do
    mod("m", "name = 'My Mod'", "-- " .. ("qwerty"):sub(1, size))
    h.contains(h.ok("export", "./m", "-o", "m.html").out, "Exported My Mod into m.html")
    h.ok("pack", "./m", "-o", "m.zip")
    h.equal(carried("m.html", "m"), h.read "m.zip")
    remainders[#h.read "m.zip" % 3] = true
  end
  assert(remainders[0] and remainders[1] and remainders[2])
  h.contains(h.read "m.html", "<title>My Mod</title>")
end)

case("installed dependencies go too, and so does a copy that shadows a bundled mod", function()
  h.ok("install", mod "base")
  h.ok("install", mod "boost")
  h.ok("install", mod "unrelated")
  h.ok("export", mod("top", "depends = { 'base', 'boost', 'classic' }"), mod "also", "-o", "x.html")
  h.contains(without_zips "x.html", '"title":"top"',
    '"mods":[{"id":"top",ZIP},{"id":"also",ZIP},{"id":"base",ZIP},{"id":"boost",ZIP}]')
end)

case("the flags go with it", function()
  h.ok("export", "--seed", "18446744073709551615", "--set", "ship.thrust=300", "--autopilot", "--play", "-o", "x.html")
  h.contains(launch "x.html",
    '"flags":["--play","--autopilot","--seed","18446744073709551615","--set","ship.thrust=300"]')
  h.contains(h.status(h.rubble("export", "classic"), 2).err, "usage: rubble export [MOD...] -o FILE")
  h.contains(h.status(h.rubble("export", "--ticks", 1, "-o", "x.html"), 2).err, "does not take --ticks")
end)

case("names stay text", function()
  h.ok("export", mod("m", [[name = '</title></script><!--<script>&amp;"%s é']]), "-o", "x.html")
  h.contains(h.read "x.html", '<title>&lt;/title&gt;&lt;/script&gt;&lt;!--&lt;script&gt;&amp;amp;"%s é</title>')
  h.contains(launch "x.html", [["title":"\u003c/title>\u003c/script>\u003c!--\u003cscript>&amp;\"%s é"]], '"flags":[]}')
end)

local function refused(cause, ...)
  h.write("x.html", "precious")
  h.contains(h.fails("export", "-o", "x.html", ...).err, cause)
  h.equal(h.read "x.html", "precious")
end

case("nothing is written unless the mods load, and could load elsewhere", function()
  refused("broken/init.lua:2: boom", mod("broken", "", "\nerror 'boom'"))
  refused("needs 'absent'", mod("needy", "depends = { 'absent' }"))
  refused("ship.thrust", "--set", "ship.thrusd=1")
  h.shell("truncate -s 129M " .. mod "huge" .. "/film.bin")
  refused("huge: takes the page past the limit of 128 MB", "./huge")
  h.contains(h.fails("export", "-o", "absent/x.html").err, "absent/x.html: cannot write")
end)

case("a link that leaves the mod is not exported", function()
  h.shell("ln -s ../x.html " .. mod "leaky" .. "/notes.txt")
  refused("leaky/notes.txt: is a link that leaves the mod", "./leaky")
end, h.needs_links)

case("it replaces no input", function()
  h.write(mod("m", "", "-- mine") .. "/notes.html", "<!DOCTYPE html>mine")
  h.ok("pack", "./m", "-o", "m.zip")
  for output, input in pairs { ["m/init.lua"] = "./m", ["m/notes.html"] = "./m", ["m.zip"] = "m.zip",
    ["tree/share/rubble/index.html"] = "./m" } do
    local before = h.read(output)
    h.contains(h.status(h.rubble("export", input, "-o", output), 2).err, output, "would be lost")
    h.equal(h.read(output), before)
  end
end)

case("exports in the mod's own folder can be made again, and do not pile up", function()
  h.ok("export", mod "m", "-o", "m/a.html")
  local first = h.read "m/a.html"
  for _, output in ipairs { "m/a.html", "m/b.html" } do
    h.ok("export", "./m", "-o", output)
    h.equal(h.read(output), first)
  end
end)

case("it finds a checkout's page, and says how to get one", function()
  h.shell "rm tree/share/rubble/index.html"
  h.contains(h.fails("export", "-o", "x.html").err, "./dev web")
  h.write("tree/share/rubble/build-web/index.html", "<title>Rubble</title>")
  h.contains(h.fails("export", "-o", "x.html").err, "build-web/index.html: is not the page", "./dev web")
  h.equal(h.read "x.html", nil)
  h.write("tree/share/rubble/build-web/index.html", PAGE)
  h.ok("export", "-o", "x.html")
end)

h.finish()
