-- How cmake/ports/build finds sources and keeps its cache, with stand-ins for the libraries and the tools.
local h = require "harness"

local NAMES = "lua zlib libzip utf8proc SDL2 SDL2_ttf freetype libpng libjpeg-turbo libsndfile libogg libvorbis flac "
  .. "mpg123"
local BUILD = 'PATH="$PWD/bin:$PATH" XDG_CACHE_HOME="$PWD/my cache" RUBBLE_SOURCES=tarballs cmake/ports/build web cc'

local function sh(command) return h.status(h.shell(command), 0).out end

local function stand_in(name, body)
  h.write("bin/" .. name, ('#!/bin/sh\necho "%s $1" >>%s\n%s\n'):format(name, h.quote(h.path "log"), body))
  sh("chmod +x bin/" .. name)
end

local function builds() return select(2, h.read "log":gsub("cmake %-%-build", "")) end

local function set_up()
  h.write("library/LICENSE", "terms")
  sh(("cp -r %s/cmake . && mkdir tarballs && for name in %s; do tar -czf tarballs/$name-1.2.tar.gz library; done")
    :format(h.quote(h.source), NAMES))
  stand_in("cmake", "")
  stand_in("cc", "echo 1")
  stand_in("apt-get", '[ "$1" = indextargets ]')
end

h.case("upstream's tarballs need no apt, and two builds at once make one", function()
  set_up()
  local first, second = sh(BUILD .. " & " .. BUILD .. "; wait"):match "^(.-)\n(.-)\n$"
  h.equal(first, second)
  h.equal(builds(), 1)
  h.lacks(h.read "log", "apt-get")
  h.contains(h.read(first .. "/versions.txt"), "SDL2 upstream's SDL2-1.2.tar.gz\n", "zlib upstream's zlib-1.2.tar.gz\n")
end)

h.case("a changed recipe, toolchain, compiler or tarball builds again, and nothing else does", function()
  set_up()
  for i, change in ipairs { "true", "echo >>cmake/ports/lua.cmake", "echo >>cmake/web_toolchain.cmake",
    "echo 'echo 2' >>bin/cc", "echo >>library/LICENSE && tar -czf tarballs/lua-1.2.tar.gz library" } do
    sh(change)
    h.equal(sh(BUILD), sh("echo >>cmake/web_link.cmake; " .. BUILD))
    h.equal(builds(), i)
  end
end)

h.case("a build that failed is not kept", function()
  set_up()
  stand_in("cmake", '[ "$1" != --build ]')
  h.equal(h.status(h.shell(BUILD), 1).out, "")
  stand_in("cmake", "")
  sh(BUILD)
  h.equal(builds(), 2)
end)

h.case("a source that is missing, or there twice, is named", function()
  set_up()
  sh "cp tarballs/zlib-1.2.tar.gz tarballs/zlib-1.3.tar.gz"
  h.contains(h.status(h.shell(BUILD), 1).err, "more than one version of zlib")
  sh "rm tarballs/zlib-1.3.tar.gz tarballs/flac-1.2.tar.gz"
  h.contains(h.status(h.shell(BUILD), 1).err, "could not fetch the source of flac", "RUBBLE_SOURCES")
  h.equal(builds(), 0)
end)

h.finish()
