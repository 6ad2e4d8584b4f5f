-- The Debian packages, each unpacked away from the sources and played.
local h = require "harness"
local desktop = require "window.desktop"
local downloads = require "release.downloads"
local tiny = require "window.tiny"

local TREE = "un packed/usr"

local function sh(command) return h.status(h.shell(command), 0).out end
local function package(architecture) return h.quote(downloads.path(downloads.package(architecture))) end
local function field(architecture, name) return sh(("dpkg-deb -f %s %s"):format(package(architecture), name)) end

-- Leaves ./rubble, which starts the package's program. qemu finds its libraries by QEMU_LD_PREFIX.
local function unpack(architecture)
  sh(("dpkg-deb -x %s 'un packed'"):format(package(architecture)))
  local emulator = architecture == downloads.native and "" or "qemu-aarch64"
  h.write("rubble", ('#!/bin/sh\nexec %s %s "$@"\n'):format(emulator, h.quote(h.path(TREE .. "/bin/rubble"))))
  sh "chmod +x rubble"
end

h.case("lintian has no error or warning", function()
  sh(("printf '%%s\\0' %s/*.deb | xargs -0n1 -P0 lintian --fail-on error,warning"):format(h.quote(downloads.folder)))
end)

for _, architecture in ipairs(downloads.architectures) do
  local function case(name, body)
    desktop.case(architecture .. ": " .. name, function()
      unpack(architecture)
      body()
    end)
  end

  case("it depends on a package for each library that it links", function()
    h.equal(field(architecture, "Architecture"), architecture .. "\n")
    local depends, count = field(architecture, "Depends"), 0
    -- This machine's packages have the same names, so they can say which holds each.
    local machine = sh("gcc -dumpmachine"):match "%S+"
    for library in sh(("readelf -d '%s/bin/rubble'"):format(TREE)):gmatch "%(NEEDED%)[^[]*%[(lib.-)%]" do
      local owner = sh(("dpkg-query -S '*/lib/%s/%s'"):format(machine, library)):match "^[^:]+"
      assert((" " .. depends):find(" " .. owner:gsub("%p", "%%%0") .. "[ ,\n]"), owner .. " is not in " .. depends)
      count = count + 1
    end
    assert(count >= 10, count)
    h.contains(depends, "fonts-hack", "libc6 (>= ")
  end)

  case("it has the licences of all that the page holds, and no path of this machine", function()
    h.contains(h.read(TREE .. "/share/doc/rubble/copyright"), h.read(h.source .. "/LICENSE"), "page-licences.txt")
    local licences = h.read(TREE .. "/share/doc/rubble/page-licences.txt")
    h.contains(licences, "\nlua, from", "\nmpg123, from", "Emscripten", "The Hack font", "@codemirror/view", "LESSER")
    assert(h.read(TREE .. "/share/rubble/index.html"):find(licences:sub(1, -2) .. "</script>", 1, true), "cut short")
    downloads.assert_no_build_paths "un packed"
  end)

  case("it plays the build's game, from its own files alone", function()
    h.contains(sh "./rubble run workstation --autopilot --ticks 300 --json",
      h.hash("workstation", "--autopilot", "--ticks", 300))
    sh(("rm -r '%s/share/rubble'"):format(TREE))
    h.status(h.shell "./rubble run --ticks 1", 1)
  end)

  case("it exports the page that the build does", function()
    assert(h.read(TREE .. "/share/rubble/index.html") == h.read(downloads.path(downloads.page)), "another page")
    sh "./rubble new magnet && ./rubble export ./magnet -o packaged.html"
    h.ok("export", "./magnet", "-o", "built.html")
    sh "cmp packaged.html built.html"
  end)

  case("it draws in a window, and answers a key", function()
    local window = desktop.open({ program = h.path "rubble" }, "--play", tiny.write(tiny.painted "#0f0"))
    window:await("the field", function()
      local red, green = window:pixel(640, 360)
      return red < 100 and green > 200
    end)
    window:press "space"
    window:prints "shot 1"
    window:quit()
  end)
end

h.finish()
