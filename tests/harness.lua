-- Runs the built program as a user would. From tests/: lua5.4 cli/NAME_test.lua PATH/TO/rubble [PART OF A CASE'S NAME]
local h = {}

function h.quote(word) return "'" .. tostring(word):gsub("'", "'\\''") .. "'" end

local function first_line(command)
  local pipe <close> = assert(io.popen(command))
  return pipe:read "l"
end

h.program = first_line("realpath " .. h.quote(assert(arg[1], "give the path of the rubble program")))
h.source = first_line "realpath .."
h.unpacked = os.getenv "RUBBLE_UNPACKED" -- Set by wine/within, where the program is the one for Windows.
h.windows = h.unpacked ~= nil
h.data = h.unpacked or h.source -- Holds the program's scripts and mods.
h.needs_links = { windows = "Wine makes no links, and shows the host's as what they lead to" } -- For h.case.
local scratch = first_line "mktemp -d"
h.dir = scratch -- Each case gets an empty folder of its own, and commands run there.

function h.path(name) return name:sub(1, 1) == "/" and name or h.dir .. "/" .. name end

local function moved(path, from, to)
  return (path .. "/"):sub(1, #from + 1) == from .. "/" and to .. path:sub(#from + 1) or path
end

-- A path from the root as the program takes and prints it; any other word stays as it is. Under Wine the sources are
-- out of reach, and the unpacked zip stands in for them.
function h.seen(path)
  if not h.windows then return path end
  return moved(moved(path, h.source, h.data), os.getenv "WINEPREFIX" .. "/drive_c", "C:")
end

function h.read(name)
  local file <close> = io.open(h.path(name), "rb")
  return file and file:read "a"
end

function h.write(name, content)
  assert(os.execute("mkdir -p " .. h.quote(h.path(name):match "^(.*)/")))
  local file <close> = assert(io.open(h.path(name), "wb"))
  assert(file:write(content))
  return name
end

-- Writes a mod folder from its init.lua, or from a table of file names and contents.
function h.mod(name, files)
  for file, content in pairs(type(files) == "string" and { ["init.lua"] = files } or files) do
    h.write(name .. "/" .. file, content)
  end
  return "./" .. name
end

-- A game with no rules but those given.
function h.game(name, init)
  return h.mod(name, { ["mod.lua"] = ("return { id = %q, kind = 'game' }"):format(name), ["init.lua"] = init })
end

-- Returns { status, out, err }. User files go to the case's folder.
function h.shell(command)
  local errors = scratch .. "/stderr"
  local pipe = assert(io.popen(("cd %s && export XDG_DATA_HOME=\"$PWD/data\" && { %s\n} 2>%s"):format(
    h.quote(h.dir), command, h.quote(errors))))
  local out = pipe:read "a"
  local _, how, code = pipe:close()
  return { status = how == "signal" and 128 + code or code, out = out, err = h.read(errors), command = command }
end

function h.command(...)
  local words = { h.quote(h.program) }
  for _, word in ipairs { ... } do words[#words + 1] = h.quote(h.seen(tostring(word))) end
  return table.concat(words, " ")
end

function h.rubble(...) return h.shell(h.command(...)) end

-- Runs `body` with a copy of the program, alone in a new folder, as h.program.
function h.with_copy_in(folder, body)
  local built, place = h.program, h.path(folder)
  local _ <close> = setmetatable({}, { __close = function() h.program = built end })
  local file = h.windows and h.unpacked .. "/rubble.exe" or built
  h.status(h.shell(("mkdir -p %s && cp %s %s"):format(h.quote(place), h.quote(file), h.quote(place))), 0)
  h.program = place .. "/rubble"
  if h.windows then
    h.write(h.program, ('#!/bin/sh\nRUBBLE_UNPACKED=%s exec %s "$@"\n'):format(h.quote(place), h.quote(built)))
    h.shell("chmod +x " .. h.quote(h.program))
  end
  body()
end

function h.equal(actual, expected)
  if actual ~= expected then error(("expected <%s>, got <%s>"):format(expected, actual), 2) end
end

function h.contains(text, ...)
  for _, part in ipairs { ... } do
    if not text:find(part, 1, true) then error(("expected <%s> in:\n%s"):format(part, text), 2) end
  end
end

function h.lacks(text, part)
  if text:find(part, 1, true) then error(("did not expect <%s> in:\n%s"):format(part, text), 2) end
end

function h.status(result, expected)
  local sanitizer_spoke = result.err:find "Sanitizer" or result.err:find ": runtime error: "
  if result.status ~= expected or sanitizer_spoke then
    error(("%s\nexited with %d, expected %d:\n%s%s"):format(
      result.command, result.status, expected, result.out, result.err), 2)
  end
  return result
end

function h.ok(...) return h.status(h.rubble(...), 0) end
function h.fails(...) return h.status(h.rubble(...), 1) end

-- The hash that `rubble run ... --json` ends with.
function h.hash(...) return assert(h.ok("run", "--json", ...).out:match '"hash":%s*"(%x+)"') end

local passed, failed, skipped = 0, 0, 0

-- A script that ended without h.finish would exit with 0 whatever failed. That function exits before this can run.
h.guard = setmetatable({}, { __gc = function()
  io.stderr:write "the script did not reach h.finish()\n"
  os.exit(false)
end })

local function skip(name, reason)
  skipped = skipped + 1
  print(("skip  %s: %s"):format(name, reason))
end

-- `unless` may say why the case cannot apply on Windows or on Linux: { windows = "it has no signals" }.
function h.case(name, body, unless)
  if arg[2] and not name:find(arg[2], 1, true) then return end
  local reason = unless and unless[h.windows and "windows" or "linux"]
  if reason then return skip(name, reason) end
  h.dir = ("%s/%d"):format(scratch, passed + failed + 1)
  assert(os.execute("mkdir " .. h.quote(h.dir)))
  local ok, problem = xpcall(body, debug.traceback)
  if ok then passed = passed + 1 else failed = failed + 1 end
  print(ok and "ok    " .. name or ("FAIL  %s\n%s"):format(name, problem))
end

function h.finish()
  os.execute(("chmod -R u+w %s; rm -rf %s"):format(h.quote(scratch), h.quote(scratch)))
  print(("%d passed, %d failed, %d skipped"):format(passed, failed, skipped))
  os.exit(failed == 0 and passed + skipped > 0)
end

if h.windows then
  local reason = ({
    dev_test = "it tests ./dev, and never starts the program",
    install_test = "it tests the install for Linux and the Debian package",
    layers_test = "it tests the check of the engine's includes, and never starts the program",
    ports_test = "it tests the building of libraries, and never starts the program",
  })[arg[0]:match "([^/]*)%.lua$"]
  if reason then
    skip(arg[0], reason)
    h.finish()
  end
end

return h
