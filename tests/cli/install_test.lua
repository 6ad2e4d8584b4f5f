-- What `cmake --install` and `cpack` make from the build that holds the program.
local h = require "harness"

local build = h.quote(h.program:match "^(.*)/")

local function shell(command) return h.status(h.shell(command), 0).out end

-- A mod that only the tree holds shows that the program reads the tree, and not the sources that it was built from.
local function assert_plays_from(tree, program)
  h.mod(tree .. "/share/rubble/mods/marker", 'print "found in the tree"')
  h.contains(shell(program .. " run marker --ticks 1"), "found in the tree")
  h.contains(shell(program .. " run --autopilot --ticks 120 --json"), h.hash("--autopilot", "--ticks", 120))
end

h.case("an installed tree can be moved, and run through a link", function()
  shell("cmake --install " .. build .. " --prefix first && mv first 'moved away' && ln -s 'moved away/bin/rubble' link")
  assert_plays_from("moved away", "./link")
  for _, folder in ipairs { "scripts", "mods", "assets" } do
    shell(("diff -r -x marker -x rubble.6 -x rubble.desktop %s 'moved away/share/rubble/%s'"):format(
      h.quote(h.source .. "/" .. folder), folder))
  end
  assert(h.read "moved away/share/rubble/index.html" == h.read(h.source .. "/build-web/index.html"), "the page differs")
  h.contains(h.read "moved away/share/applications/rubble.desktop", "\nExec=rubble", "\nIcon=rubble\n")
  h.contains(h.read "moved away/share/icons/hicolor/scalable/apps/rubble.svg", "<svg")
  h.contains(h.read "moved away/share/man/man6/rubble.6", ".TH RUBBLE 6")
end)

h.case("the man page has every command and flag of --help", function()
  local page, help = h.read(h.source .. "/assets/rubble.6"):gsub("\\f%u", ""):gsub("\\%-", "-"), h.ok("--help").out
  local flags = 0
  for flag in help:gmatch "%-%-%l[%l-]*" do
    h.contains(page, flag)
    flags = flags + 1
  end
  assert(flags > 10, help)
  for command in help:gmatch "\n +rubble (%l+)" do
    assert(page:find("%.TP\n[.BI ]*" .. command .. "%s"), command)
  end
end)

if h.shell("command -v dpkg-shlibdeps").status == 0 then
  h.case("the Debian package names what it needs, and plays", function()
    shell("cpack -G DEB -B . --config " .. build .. "/CPackConfig.cmake && dpkg-deb -x rubble_*.deb root")
    h.contains(shell "dpkg-deb -f rubble_*.deb Depends",
      "fonts-hack", "liblua5.4", "libsdl2-2.0", "libsndfile", "libsdl2-ttf", "libzip",
      "libpng", "libjpeg", "libutf8proc")
    assert_plays_from("root/usr", "root/usr/bin/rubble")
  end)
end

h.case("the project configures without the tools of its tests", function()
  local out = shell("cmake -S " .. h.quote(h.source) .. " -B plain -DLUA_PROGRAM=OFF")
  h.contains(out, "Skipping the tests")
end)

h.case("with another Lua alone, configuring stops and names the package", function()
  h.write("pc/lua.pc", "Name: Lua\nDescription: Lua\nVersion: 5.5.0\n")
  local result = h.shell("PKG_CONFIG_PATH= PKG_CONFIG_LIBDIR=$PWD/pc cmake -S " .. h.quote(h.source) .. " -B plain")
  h.contains(h.status(result, 1).err, "needs Lua 5.4", "liblua5.4-dev")
end)

h.finish()
