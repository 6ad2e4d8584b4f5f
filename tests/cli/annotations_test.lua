-- scripts/types and the engine must offer the same names. The engine's come from the running program where it can
-- list them: by `pairs`, or in the error for an unknown field. The rest are read from its tables of names.
local h = require "harness"
local annotations = dofile(h.source .. "/tools/annotations.lua")

local function set_of(text, pattern)
  local set = {}
  for name in text:gmatch(pattern or "[%w_]+") do set[name] = true end
  return set
end

-- For each class, the set of its members, with those that it inherits. Global functions are in the class "",
-- and each drawing function stands for the style that it takes.
local function annotated(folder)
  local members, parents, styles = { [""] = {} }, {}, {}
  for _, name in ipairs(annotations.API_FILES) do
    local file = annotations.read(("%s/%s.lua"):format(folder, name))
    for _, class in ipairs(file.types) do
      members[class.name], parents[class.name] = members[class.name] or {}, class.parent
      for _, field in ipairs(class.fields) do members[class.name][field.name] = true end
    end
    for _, func in ipairs(file.functions) do
      members[func.owner][func.name] = true
      for _, param in ipairs(func.owner == "Draw" and func.params or {}) do
        if param.name == "style" or param.name == "placing" then styles[func.call] = param.type:match "%w+" end
      end
    end
  end
  for class, own in pairs(members) do
    local parent = parents[class]
    while parent do
      for name in pairs(members[parent]) do own[name] = true end
      parent = parents[parent]
    end
    if not next(own) then members[class] = nil end
  end
  for call, class in pairs(styles) do members[call] = members[class] end
  for _, class in pairs(styles) do members[class] = nil end
  members.EntityFields = nil -- It is compared as a part of the three classes that extend it.
  members.Placing = nil -- Likewise, of every style.
  return members
end

local PROBE = [[
local odd = { qqqqqqqqqqqq = 1 }
local function takes(class, call, ...) print(class, select(2, pcall(call, ...)):match "it takes (.*)") end
local function keys(class, object, except)
  for key in pairs(object) do if not (except and except[key] ~= nil) then print(class, key) end end
end
local function read_odd(object) return object[next(odd)] end
local before = {}
for key in pairs(_G) do before[key] = true end

keys("Game", game)
keys("Draw", game.draw)
takes("FieldOptions", game.field, odd)
takes("AboutOptions", game.about, odd)
takes("Extent", game.field, { view = odd })
takes("ProfileOptions", game.profile, {}, odd)
takes("Option", game.options, "g", { x = odd })
game.tunables("g", { n = { default = 1 } })
takes("Tunable", game.tunables, "g", { x = odd })
for _, kind in ipairs { "Entity", "Event", "Action", "Particles", "Sound", "Image", "Kind" } do
  takes(kind == "Entity" and "EntityType" or kind .. "Definition", game.define, kind:lower(), "x", odd)
end
takes("FontDefinition", game.define, "rubble:font", "x", odd)
takes("KindField", game.define, "kind", "x", { fields = { x = odd } })
takes("Tone", game.define, "sound", "x", { layers = { odd } })
takes("MusicDefinition", game.define, "rubble:music", "x", odd)
takes("MusicLayer", game.define, "rubble:music", "x", { layers = { x = odd } })
game.define("rubble:music", "tune", { layers = { x = { pattern = "x" } } })
game.define("entity", "dot", { radius = 5 })
game.define("particles", "dust")
game.define("sound", "beep")
game.define("image", "pixel", { file = "pixel.ppm" })

game.contact("g:dot", "g:dot", function(_, _, hit) takes("Hit", read_odd, hit) end)
game.on("draw", function()
  keys("Comfort", game.comfort())
  local points = { 0, 0, 1, 0, 0, 1 }
  for name, arguments in pairs {
    line = { 0, 0, 1, 1, odd }, path = { points, odd }, polygon = { points, odd }, dots = { points, odd },
    circle = { 0, 0, 1, odd }, arc = { 0, 0, 1, 0, 1, odd }, rect = { 0, 0, 1, 1, odd }, text = { "", 0, 0, odd },
    measure = { "", odd }, image = { "pixel", 0, 0, odd }, shape = { game.first "g:dot", odd }, with = { odd, print },
  } do
    takes("draw." .. name, game.draw[name], table.unpack(arguments))
  end
end)
game.on("start", function()
  local dot = game.spawn "dot"
  game.spawn "dot"
  takes("Timer", read_odd, game.after(1, "due"))
  takes("Change", game.modify, "g.n", "x", odd)
  takes("CameraChanges", game.camera, odd)
  game.camera { player = 1 }
  keys("Camera", game.camera())
  takes("Force", game.force, "g:dot", odd)
  takes("Flocking", game.flock, "g:dot", odd)
  takes("FigureChange", game.figure, "x", odd)
  takes("Outcome", game.finish, odd)
  takes("SoundOptions", game.sound, "beep", odd)
  takes("MusicOptions", game.music, "tune", odd)
  game.music("tune", { lowpass = 500 })
  takes("Burst", game.burst, "dust", odd)
  takes("ShatterOptions", game.shatter, dot, odd)
  local function known(call)
    local problem = tostring(select(2, pcall(call)))
    return not (problem:find "has no field" or problem:find "give it to the type")
  end
  for name in CANDIDATES:gmatch "%S+" do
    if known(function() return dot[name] end) then print("Entity", name) end
    if known(function() return game[name] end) then print("Game", name) end
    if known(function() game.spawn("dot", { [name] = print }) end) then print("SpawnFields", name) end
  end
end)
return function(t)
  keys("Test", t)
  t.restart()
  keys("MusicPlaying", t.music())
  keys("", _G, before)
  takes("RestartOptions", t.restart, odd)
end
]]

local function engine(file) return assert(h.read(h.source .. "/engine/game/" .. file)) end

-- For each class, the set of names that the engine takes.
local function bound()
  local candidates = {}
  local sources = engine "bind/entity_fields.c" .. engine "bind/entity_handle.c" .. engine "bind/game_table.c"
  for word in sources:gmatch '"([%l_]+)"' do
    candidates[#candidates + 1] = word
  end
  h.game("g", ("local CANDIDATES = %q\n%s"):format(table.concat(candidates, " "), PROBE))
  h.write("g/pixel.ppm", "P6 1 1 255 rgb")
  h.write("g/tests/probe_test.lua", "test('probe', require 'init')")
  local output = h.ok("run", "g", "--ticks", 1, "--screenshot", "shot.png").out .. h.ok("test", "g").out
  local members = { EngineEvent = set_of(engine("declare/events.c"):match "ENGINE_EVENT_NAMES%b[] = (%b{})", "[%w:]+") }
  members.Standing = set_of(engine("bind/ghost.c"):match "void push_standing.-\n}", 'L, [-%d, ]*"(%l+)"')
  for class, names in output:gmatch "([%w.]*)\t([^\n]*)" do
    members[class] = members[class] or {}
    for name in pairs(set_of(names)) do members[class][name] = true end
  end
  return members
end

local function differences(written, real)
  local found = {}
  local function compare(these, those, problem)
    for class, names in pairs(these) do
      for name in pairs(names) do
        if not (those[class] or {})[name] then found[#found + 1] = ("%s.%s %s"):format(class, name, problem) end
      end
    end
  end
  compare(written, real, "is not in the engine")
  compare(real, written, "is not annotated")
  table.sort(found)
  return table.concat(found, "; ")
end

h.case("the annotations and the engine agree", function()
  h.equal(differences(annotated(h.source .. "/scripts/types"), bound()), "")
end)

h.case("a difference either way is found", function()
  h.status(h.shell("cp -r " .. h.quote(h.source .. "/scripts/types") .. " types && chmod -R u+w types"), 0)
  local real = bound()
  for _, change in ipairs {
    { "play", "function game.emit", "Game.emit" }, { "game", "@field over", "Game.over" },
    { "draw", "function draw.arc", "Draw.arc" }, { "entity", "@field alive", "Entity.alive" },
    { "entity", "function Entity:has", "Entity.has" }, { "entity", "@field swept", "SpawnFields.swept" },
    { "play", "@field left", "Timer.left" }, { "game", "@field depth", "Hit.depth" },
    { "test", "function t.tap", "Test.tap" }, { "game", '| "late', "EngineEvent.late" },
    { "sound", "@field vibrato", "Tone.vibrato" }, { "draw", "@field font", "draw.text.font" },
  } do
    local path, text, name = "types/" .. change[1] .. ".lua", change[2], change[3]
    local original = h.read(path)
    h.write(path, (original:gsub(text, "%0_x", 1)))
    h.contains(differences(annotated(h.path "types"), real), name .. " is not annotated",
      name .. "_x is not in the engine")
    h.write(path, original)
  end
end)

h.case("every file of annotations is compared, but for those of the menus", function()
  local compared = set_of(table.concat(annotations.API_FILES, " ") .. " shell workshop")
  for _, name in ipairs(annotations.names_in(h.source .. "/scripts/types")) do assert(compared[name], name) end
end)

h.finish()
