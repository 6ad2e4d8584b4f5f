-- tools/layers.lua, which `./dev lint` runs on the engine.
local h = require "harness"

local function check(folder)
  return h.shell(("%s %s %s"):format(h.quote(arg[-1]), h.quote(h.source .. "/tools/layers.lua"), h.quote(folder)))
end

h.case("the engine has its shape", function() h.equal(h.status(check(h.source .. "/engine"), 0).err, "") end)

h.case("each kind of stray line is named", function()
  for _, header in ipairs { "play/play.h", "gfx/types.h", "game/internal.h", "os/posix/own.h" } do
    h.write("e/" .. header, "")
  end
  h.write("e/game/bind/bind.h", '#include "game/internal.h"')
  h.write("e/play/check.c", '#include <stdio.h>\n#include <lua.h>\n#include "game/bind/bind.h"')
  h.write("e/os/posix/files.c", "#ifdef __linux__\n#include <unistd.h>")
  h.status(check "e", 0)
  for _, stray in ipairs {
    { "game/a.c", '#include "play/play.h"', "points upward" },
    { "sim/a.h", '#include "gfx/types.h"', "sim/ may not use gfx/" },
    { "game/a.c", '#include "../play/play.h"', "not a path from the top" },
    { "mods/a.c", "  #  include <sys/stat.h>", "system header" },
    { "mods/a.c", '#include "unistd.h"', "not a path from the top" },
    { "vm/a.c", "#include <signal.h>", "system header" },
    { "sim/a.c", "#include <lua.h>", "must do without" },
    { "cli/a.c", "#if defined(_WIN32)", "which platform" },
    { "cli/a.c", '#include "os/posix/own.h"', "one platform" },
    { "audio/a.c", "SDL_CreateThread(open, NULL, NULL);", "two threads" },
    { "shell/a.c", '#include "game/bind/bind.h"', "inside of a game" },
  } do
    h.write("e/" .. stray[1], "\n" .. stray[2])
    h.contains(h.status(check "e", 1).err, "e/" .. stray[1] .. ":2: ", stray[3])
    h.write("e/" .. stray[1], "")
  end
end)

h.case("a crowded folder, an unknown one and no sources at all are refused", function()
  for i = 1, 25 do h.write(("e/vm/f%d.c"):format(i), "") end
  h.status(check "e", 0)
  h.write("e/vm/one_more.h", "")
  h.write("e/misc/a.c", "")
  h.contains(h.status(check "e", 1).err, "e/vm: holds more than 25", "e/misc/a.c: is in no folder")
  h.contains(h.status(check "nowhere", 1).err, "no sources")
end)

h.finish()
