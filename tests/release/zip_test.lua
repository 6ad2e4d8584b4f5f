-- The zip for Windows, which wine/within has unpacked away from the sources. `./dev windows-test` tests it in depth.
local h = require "harness"
local desktop = require "window.desktop"
local downloads = require "release.downloads"

local PROGRAMS = { ["rubble.exe"] = "Windows CUI", ["Play Rubble.exe"] = "Windows GUI" }
local OF_WINDOWS = " advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm "

local function sh(command) return h.status(h.shell(command), 0).out end
local function unpacked(name) return h.unpacked .. "/" .. name end
local function built(...) return sh(h.quote(h.source .. "/build/rubble") .. " " .. table.concat({ ... }, " ")) end

h.case("each program needs only Windows itself, and has an icon, a version and a manifest", function()
  for name, subsystem in pairs(PROGRAMS) do
    local headers = sh("x86_64-w64-mingw32-objdump -p " .. h.quote(unpacked(name)))
    h.contains(headers, subsystem, "DLL Name: KERNEL32.dll", "HIGH_ENTROPY_VA", "NX_COMPAT")
    for library in headers:gmatch "DLL Name: (%S+)%.dll" do h.contains(OF_WINDOWS, " " .. library:lower() .. " ") end
    local resources = sh("x86_64-w64-mingw32-windres -O rc -J coff -i " .. h.quote(unpacked(name)))
    h.contains(resources, "RT_GROUP_ICON", ('"ProductVersion", "%s"'):format(downloads.version), "PerMonitorV2")
  end
  h.equal(sh(("find %s -iname '*.dll'"):format(h.quote(h.unpacked))), "")
end)

h.case("it has the licence of each library and of the font, and no path of this machine", function()
  local names = { "Hack", "MinGW-w64", "libgcc" }
  for name in h.read(unpacked "licences/versions.txt"):gmatch "(%S+) [^\n]*" do
    if name ~= "cmocka" and name ~= "SDL2_image" then names[#names + 1] = name end
  end
  assert(#names > 12, #names)
  for _, name in ipairs(names) do sh(("grep -riq copyright %s"):format(h.quote(unpacked("licences/" .. name)))) end
  h.equal(h.read(unpacked "licences/Rubble.txt"), h.read(h.source .. "/LICENSE"))
  sh(("unzip -q %s -d 'un packed'"):format(h.quote(downloads.path(downloads.zip))))
  downloads.assert_no_build_paths "un packed"
end)

h.case("it plays the build's game, and exports the page that the build does", function()
  local hash = h.hash("workstation", "--autopilot", "--ticks", 300)
  h.contains(built "run workstation --autopilot --ticks 300 --json", hash)
  h.ok("new", "magnet")
  h.ok("export", "./magnet", "-o", "packaged.html")
  built "export ./magnet -o built.html"
  sh "cmp packaged.html built.html"
end)

desktop.case("a double-click shows the title, and a key starts a game", function()
  local window = desktop.double_click "Play Rubble.exe"
  window:shows "Rubble"
  window:press "Return"
  window:shows "New game"
  window:press "Return"
  window:shows "Playing"
  window:quit()
end)

h.finish()
