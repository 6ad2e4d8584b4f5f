-- Checks the shape of the engine, as docs/architecture.md gives it. Usage: lua5.4 tools/layers.lua FOLDER
local root = assert(arg[1], "usage: lua5.4 tools/layers.lua FOLDER")

local MOST_FILES = 25
-- What each folder uses directly. It may also use whatever those do.
local USES = {
  base = "", os = "base", sim = "base", audio = "os", gfx = "os", vm = "os", mods = "vm", stage = "sim gfx audio",
  game = "stage mods", play = "game", user = "play", window = "user", shell = "window", cli = "shell",
}
-- C11's headers, but for those about signals, threads and locales; and the vector lanes.
local PORTABLE = "assert ctype errno float inttypes limits math setjmp stdalign stdarg stdatomic stdbool stddef stdint "
  .. "stdio stdlib string time emmintrin immintrin wasm_simd128"
-- For each library, the lowest folders that may include it.
local LIBRARIES = {
  lua = "vm", lauxlib = "vm", lualib = "vm", zip = "mods", sndfile = "audio", SDL = "audio gfx",
  SDL_ttf = "gfx", png = "gfx", jpeglib = "gfx", jerror = "gfx", utf8proc = "mods",
  ["freetype/freetype"] = "gfx", ["freetype/ftoutln"] = "gfx",
}
local PLATFORM_MACROS = "_WIN32 _WIN64 __MINGW32__ __MINGW64__ _MSC_VER __EMSCRIPTEN__ __wasm__ __linux__ __unix__ "
  .. "__APPLE__ __ANDROID__ _GNU_SOURCE _XOPEN_SOURCE _POSIX_C_SOURCE"
local INSIDES = { ["game/internal.h"] = true, ["game/code.h"] = true, ["play/internal.h"] = true }

---@type string[], table<string, string[]>
local paths, lines_of = {}, {}
local problems = 0

---@param place string
---@param problem string
local function report(place, problem)
  io.stderr:write(root, "/", place, ": ", problem, "\n")
  problems = problems + 1
end

---@param words string
---@param word string
---@return boolean
local function has_word(words, word) return (" " .. words .. " "):find(" " .. word .. " ", 1, true) ~= nil end

---@param layer string
---@param wanted string Folders, with spaces between.
---@return boolean
local function reaches(layer, wanted)
  for used in USES[layer]:gmatch "%a+" do
    if reaches(used, wanted) then return true end
  end
  return has_word(wanted, layer)
end

---@param line string
---@return string? opening, string? header
local function included(line) return line:match '^%s*#%s*include%s*([<"])([^>"]+)' end

---@param header string
---@param seen table<string, boolean>
---@return boolean
local function shows_insides(header, seen)
  if seen[header] then return false end
  seen[header] = true
  for _, line in ipairs(lines_of[header] or {}) do
    local _, other = included(line)
    if other and shows_insides(other, seen) then return true end
  end
  return INSIDES[header] == true
end

---@param layer string
---@param header string
---@return string? problem
local function check_own_header(layer, header)
  local other = header:match "^%a+"
  if not lines_of[header] or not USES[other] then return "is not a path from the top of the engine" end
  if not reaches(layer, other) then return ("points upward: %s/ may not use %s/"):format(layer, other) end
  if layer ~= "os" and header:find "^os/.*/" then return "belongs to one platform" end
  if reaches(layer, "user") and shows_insides(header, {}) then return "shows the inside of a game above play/" end
end

---@param layer string
---@param header string
---@return string? problem
local function check_outside_header(layer, header)
  local name = header:gsub("%.h$", "")
  if layer == "os" or has_word(PORTABLE, name) then return nil end
  if not LIBRARIES[name] then return "is a system header, and only os/ may include one" end
  if not reaches(layer, LIBRARIES[name]) then return ("is a library that %s/ must do without"):format(layer) end
end

---@param path string
local function check_file(path)
  local layer = path:match "^(%a+)/"
  if not USES[layer] then return report(path, "is in no folder that tools/layers.lua knows") end
  for number, line in ipairs(lines_of[path]) do
    local opening, header = included(line)
    if header and not header:find "%.inc$" then
      local problem = (opening == '"' and check_own_header or check_outside_header)(layer, header)
      if problem then report(path .. ":" .. number, header .. " " .. problem) end
    end
    for word in line:gmatch "[%w_]+" do
      if layer ~= "os" and has_word(PLATFORM_MACROS, word) then
        report(path .. ":" .. number, word .. " asks which platform this is, which only os/ may do")
      elseif layer ~= "os" and word == "SDL_CreateThread" then
        report(path .. ":" .. number, "SDL is not safe to start on two threads; share out work through os/jobs.h")
      end
    end
  end
end

local counts = {}
local listing = assert(io.popen(("cd '%s' && find . -name '*.[ch]' | sort"):format((root:gsub("'", "'\\''")))))
for found in listing:lines() do
  local path = found:sub(3)
  local folder = path:match "^(.*)/" or "."
  paths[#paths + 1], lines_of[path], counts[folder] = path, {}, (counts[folder] or 0) + 1
  for line in io.lines(root .. "/" .. path) do table.insert(lines_of[path], line) end
  if counts[folder] == MOST_FILES + 1 then report(folder, ("holds more than %d sources"):format(MOST_FILES)) end
end
if #paths == 0 then report(".", "holds no sources") end
for _, path in ipairs(paths) do check_file(path) end
os.exit(problems == 0)
