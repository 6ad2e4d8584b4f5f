-- The dev script and its comparisons of builds, run against stand-ins for the system's tools.
local h = require "harness"

local function script(name, body)
  h.write(name, "#!/bin/sh\n" .. body .. "\n")
  h.status(h.shell("chmod +x " .. h.quote(name)), 0)
end

local function stand_in(name, body) script("bin/" .. name, ('echo "%s $*" >>"$LOG"\n%s'):format(name, body or "")) end

-- `missing` is a pattern of packages; without it, this is not Debian.
local function set_up(missing, user)
  h.status(h.shell(("from=%s; mkdir -p 'my clone/tools' && cp \"$from/dev\" 'my clone' && "
    .. "cp -r \"$from/tools/dev\" 'my clone/tools'"):format(h.quote(h.source))), 0)
  script("my clone/build/rubble", 'echo "played $1 in $PWD"')
  for _, name in ipairs { "cmake", "ctest" } do stand_in(name) end
  stand_in("id", "echo " .. (user or 0))
  stand_in("uname", "echo x86_64")
  stand_in("sudo", 'exec "$@"')
  if missing then
    stand_in "apt-get"
    stand_in("dpkg-query", ([[awk '/^[a-z0-9]+ +[a-z]/ { printf "%%s:%%s ", $2 ~ /^(%s)$/ ? ]]
      .. [["config-files" : "installed", $2 }' %s]]):format(missing, h.quote(h.path "my clone/tools/dev/packages.sh")))
  end
  h.shell "for t in bash dirname readlink getconf grep rm env awk cat; do ln -s $(command -v $t) bin; done; touch log"
end

local function dev(words)
  return h.shell('LOG="$PWD/log" PATH="$PWD/bin" XDG_CACHE_HOME="$PWD" "my clone/dev" ' .. words)
end

h.case("play installs only what it needs, says why, and keeps the user's folder", function()
  set_up("libzip-dev|xvfb", 1000)
  local result = h.status(dev "play 'a mod'", 0)
  h.contains(result.err, "libzip-dev", "zipped mods")
  h.contains(h.read "log", "sudo apt-get update", "--no-install-recommends libzip-dev\n", "-DCMAKE_BUILD_TYPE=Release")
  h.equal(result.out, "played a mod in " .. h.dir .. "\n")
end)

h.case("test installs its tools, without sudo for root", function()
  set_up "libzip-dev|xvfb"
  h.status(dev "test", 0)
  h.contains(h.read "log", "libzip-dev xvfb\n", "-DRUBBLE_REQUIRE_TESTS=ON", "ctest")
  h.lacks(h.read "log", "sudo")
end)

h.case("only the browser's commands install its tools", function()
  set_up "emscripten|chromium"
  for _, name in ipairs { "node", "npm" } do stand_in(name, '[ "$1" != ls ]') end
  script("my clone/cmake/ports/build", "echo /ported")
  h.status(dev "play", 0)
  h.status(dev "test", 0)
  for _, tool in ipairs { "apt-get", "npm", "ported" } do h.lacks(h.read "log", tool) end
  h.status(dev "web", 0)
  h.contains(h.read "log", "recommends emscripten\n", "npm ci", "-DRUBBLE_PORTS=/ported", "bundle.js")
  h.status(dev "web-test export", 0)
  h.contains(h.read "log", "recommends emscripten chromium\n", "tests/page/export_test.js\n")
end)

h.case("only the commands for ARM64 install its tools, and its tests are the unit tests", function()
  set_up "gcc-aarch64-linux-gnu|qemu-user|lintian"
  script("my clone/cmake/arm64_sysroot", 'echo "sysroot $*" >>"$LOG"; echo /unpacked')
  h.status(dev "play", 0)
  h.status(dev "test", 0)
  for _, tool in ipairs { "apt-get", "sysroot" } do h.lacks(h.read "log", tool) end
  h.write("my clone/build-arm64/CMakeCache.txt", "CMAKE_SYSROOT:UNINITIALIZED=/unpacked\n")
  h.status(dev "arm64-test -R sim", 0)
  h.contains(h.read "log", "recommends gcc-aarch64-linux-gnu qemu-user\n", "sysroot libc6-dev liblua5.4-dev",
    "-DCMAKE_SYSROOT=/unpacked", "-L unit -R sim\n")
  script("my clone/cmake/arm64_sysroot", "exit 1")
  h.status(dev "arm64", 1)
end)

h.case("an ARM64 machine is told that it needs no cross build", function()
  set_up "qemu-user"
  stand_in("uname", "echo aarch64")
  h.contains(h.status(dev "arm64", 1).err, "ARM64 itself", "./dev play")
  h.lacks(h.read "log", "apt-get")
end)

h.case("nothing is installed or said when all is there", function()
  set_up "none"
  h.equal(h.status(dev "test", 0).err, "")
  h.lacks(h.read "log", "apt-get")
end)

h.case("other systems get a list", function()
  set_up()
  h.contains(h.status(dev "test", 0).err, "not Debian or Ubuntu", "libsdl2-dev", "xdotool")
end)

h.case("a failed install, build or test fails the command", function()
  set_up "libzip-dev"
  for _, tool in ipairs { "apt-get", "cmake", "ctest" } do
    stand_in(tool, "exit 1")
    h.status(dev "test", 1)
    stand_in(tool)
  end
  h.contains(h.status(dev "tset", 2).err, "Usage")
end)

h.case("lint says what to do when it cannot get the language server", function()
  set_up "none"
  h.contains(h.status(dev "lint types", 1).err, "lua-language-server is missing", "micromamba")
end)

-- Runs a script of .ci on two builds. Its commands are split at spaces, so they are found through PATH.
local function compare(name, usual, other)
  script("builds/usual", usual)
  script("builds/other", other)
  return h.shell(('PATH="$PWD/builds:$PATH" %s/.ci/%s usual "env SETTING=1 other"'):format(h.quote(h.source), name))
end

h.case("the hash comparison fails on a difference, a crash or no hash", function()
  local usual = [[echo '{"tick":1,"hash":"00ab"}']]
  local function against(other, status) return h.status(compare("compare-hashes", usual, other), status).out end
  h.contains(against(usual, 0), "ok    asteroids: 2 runs", "ok    storm", "ok    tests/numbers")
  h.contains(against(usual:gsub("ab", "ac"), 1), "FAIL  asteroids", "+++ env SETTING=1 other", "00ab", "00ac")
  h.contains(against('[ "$2" != tests/numbers ] || echo powers; ' .. usual, 1), "FAIL  tests/numbers", "+powers")
  against(usual .. "; exit 1", 1)
  against("", 1)
  h.status(compare("compare-hashes", "", ""), 1)
  h.status(compare("compare-hashes", usual .. "; exit 1", usual .. "; exit 1"), 1)
end)

h.case("the exchange of files fails on a save or replay that is refused, or plays differently", function()
  local usual = [[case "$*" in
    *--save* | *--verify*) echo first; echo '"hash":"01"' ;;
    *--load*) echo second; echo '"hash":"02"' ;;
    *) echo first; echo second; echo '"hash":"02"' ;;
  esac]]
  local function against(other, status) return h.status(compare("exchange-files", usual, other), status).out end
  h.contains(against(usual, 0), "of usual open on 1", "other open on 1")
  for _, flag in ipairs { "--verify", "--load" } do
    for _, fault in ipairs { "exit 1", "echo more" } do
      local out = against(('%s; case "$*" in *%s*) %s ;; esac'):format(usual, flag, fault), 1)
      h.contains(out, "other does not open the files of usual", "other open on 1")
    end
  end
  h.status(compare("exchange-files", "", ""), 1)
end)

h.finish()
