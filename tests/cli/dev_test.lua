-- The dev script and the hash comparison, run against stand-ins for the system's tools.
local h = require "harness"

local function script(name, body)
  h.write(name, "#!/bin/sh\n" .. body .. "\n")
  h.status(h.shell("chmod +x " .. h.quote(name)), 0)
end

local function stand_in(name, body) script("bin/" .. name, ('echo "%s $*" >>"$LOG"\n%s'):format(name, body or "")) end

-- `missing` is a pattern of packages; without it, this is not Debian.
local function set_up(missing, user)
  script("my clone/dev", "")
  h.write("my clone/dev", h.read(h.source .. "/dev"))
  script("my clone/build/rubble", 'echo "played $1 in $PWD"')
  for _, name in ipairs { "cmake", "ctest" } do stand_in(name) end
  stand_in("id", "echo " .. (user or 0))
  stand_in("sudo", 'exec "$@"')
  if missing then
    stand_in "apt-get"
    stand_in("dpkg-query", ([[awk '/^(build|test|lint|web|browser) / { printf "%%s:%%s ", $2 ~ /^(%s)$/ ? ]]
      .. [["config-files" : "installed", $2 }' %s]]):format(missing, h.quote(h.path "my clone/dev")))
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

h.case("the hash comparison fails on a difference, a crash or no hash", function()
  local function compare(other)
    script("usual", [[echo '{"tick":1,"hash":"00ab"}']])
    script("other", other)
    return h.shell(h.quote(h.source .. "/.ci/compare-hashes") .. ' "$PWD/usual" "$PWD/other"')
  end
  h.contains(h.status(compare [[echo '{"hash": "00ab"}']], 0).out, "ok    asteroids")
  h.status(compare [[echo '{"hash":"00ac"}']], 1)
  h.status(compare [[echo "{\"hash\":\"00ab${RUBBLE_SIMD:+c}\"}"]], 1)
  h.status(compare [[echo '{"hash":"00ab"}'; exit 1]], 1)
  h.status(compare "", 1)
end)

h.finish()
