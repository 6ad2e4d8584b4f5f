-- The limits in docs/sandbox.md are the engine's, and what passes one is refused under a cap on memory and time.
-- packages_test.lua does the same for the size of a mod and its number of files.
local h = require "harness"

local MB = 1 << 20

local function in_start(code) return "game.on('start', function() " .. code .. " end)" end
local function in_draw(code) return "game.on('draw', function() " .. code .. " end)" end

-- Each is a row's name, its header and constant, and a game that passes it with a part of the error.
local LIMITS = {
  { "A mod, unpacked", "mods/mod.h", "MOD_MAX_BYTES" },
  { "Files in a mod", "mods/mod.h", "MOD_MAX_FILES" },
  { "Lua memory", "vm/vm.h", "VM_MEMORY_LIMIT",
    in_start "local t, s = {}, ('x'):rep(1 << 22); for i = 1, 1e6 do t[i] = s .. i end", "256 MB" },
  { "Processor time for a tick or a frame", "vm/vm.h", "VM_TICK_BUDGET",
    "game.on('tick', function() while true do pcall(string.find, (' '):rep(1e5) .. 'x', '%s+$') end end)", "0.25 s" },
  { "Processor time for loading, or for `start`", "vm/vm.h", "VM_LOAD_BUDGET" },
  { "Processor time for finding a tick's contacts", "vm/vm.h", "VM_ENGINE_BUDGET" },
  { "Nested events and rules", "game/internal.h", "MAX_NESTING",
    "game.on('echo', function() game.emit 'echo' end) " .. in_start "game.emit 'echo'", "more than 64 deep" },
  { "Nested tables in state", "vm/codec/codec.h", "CODEC_MAX_DEPTH",
    "local s = game.state() " .. in_start "for _ = 1, 1e5 do s.t = { s.t } end", "more than 200 tables deep" },
  { "Entities", "sim/world.h", "WORLD_MAX_BODIES", in_start "while true do game.spawn 'dot' end", "262,144" },
  { "Vertices in a polygon", "sim/world.h", "SHAPE_MAX_VERTICES",
    "game.define('entity', 'ring', { polygon = require('lib:outline').regular(1025, 99) })", "the limit is 1024" },
  { "Vertices in all polygons", "game/bind/entities.h", "MAX_VERTICES_IN_ALL" },
  { "Tags on an entity", "game/bind/entities.h", "MAX_ENTITY_TAGS",
    in_start "local e = game.spawn 'dot'; for i = 1, 99 do e:tag('t' .. i) end", "at most 64 tags" },
  { "Different tags", "sim/world.h", "WORLD_MAX_TAGS",
    in_start "local e = game.spawn 'dot'; for i = 1, 1e9 do e:tag('t' .. i) e:untag('t' .. i) end", "limit is 65536" },
  { "Contacts in a tick", "sim/collision/contacts.h", "WORLD_MAX_CONTACTS",
    "game.contact('g:dot', 'g:dot', print) " .. in_start "for _ = 1, 2e4 do game.spawn 'dot' end", "2097152 contacts" },
  { "Timers", "sim/timers.h", "MAX_TIMERS", in_start "while true do game.after(9, 'due') end", "limit is 262144" },
  { "Arguments of a timer", "game/internal.h", "MAX_TIMER_ARGUMENTS",
    in_start "game.after(1, 'due', ('x'):rep(33):byte(1, -1))", "at most 32" },
  { "Definitions of one kind", "game/declare/naming.c", "MAX_DEFINITIONS",
    "for i = 1, 1e9 do game.rule('r' .. i, print) end", "limit is 20000" },
  { "Handlers", "game/declare/events.c", "MAX_HANDLERS", "while true do game.on('tick', print) end", "limit is 20000" },
  { "Help, labels and other declared text", "game/phases.c", "MOST_MEGABYTES" },
  { "Different events", "game/declare/events.c", "MAX_EVENTS" },
  { "A ghost's report, as text", "game/standing.h", "REPORT_MAX_BYTES" },
  { "A profile, as text", "game/profiles.h", "PROFILE_MAX_BYTES" },
  { "Figures of a run", "game/bind/figures.h", "MAX_FIGURES",
    in_start "for i = 1, 1e9 do game.figure('f' .. i, i) end", "limit is 32" },
  { "Modifiers", "game/bind/bind.h", "MAX_MODIFIERS", "game.tunables('a', { b = { default = 1 } }) "
    .. in_start "for i = 1, 1e9 do game.modify('a.b', 'm' .. i, { plus = 1 }) end", "limit is 1024" },
  { "Labelled freezes at once", "game/bind/bind.h", "MAX_HOLDS",
    in_start "for i = 1, 1e9 do game.freeze(true, 'h' .. i) end", "limit is 64" },
  { "Cameras", "gfx/lens.h", "MAX_LENSES", in_start "for i = 1, 9 do game.camera('c' .. i, {}) end", "limit is 8" },
  { "Scratch tables", "game/bind/scratch.c", "MAX_SCRATCHES",
    "while true do game.scratch(function() return {} end) end", "limit is 256" },
  { "Actions", "game/input.h", "MAX_ACTIONS", "for i = 1, 129 do game.define('action', 'a' .. i) end", "limit is 128" },
  { "Bytes in a name", "vm/values.c", "LONGEST_NAME", "game.rule(('x'):rep(121), print)", "1 to 120 bytes" },
  { "Pixels on a side of an image", "gfx/image.h", "IMAGE_MAX_SIDE",
    "game.define('image', 'huge', { file = 'huge.ppm' })", "the limit is 8192" },
  { "Pixels in all images", "game/declare/images.c", "MAX_PIXELS_IN_ALL" },
  { "Fonts", "game/declare/fonts.c", "MAX_FONTS" },
  { "A font file", "gfx/text.h", "TYPEFACE_MAX_MEGABYTES" },
  { "Text in a mod's font, in one call", "game/draw/canvas.h", "CANVAS_MAX_KERNED_BYTES" },
  { "Points in one glyph", "gfx/font/typeface.h", "MOST_CURVES_IN_A_GLYPH" },
  { "New glyphs of mods' fonts in one frame", "gfx/font/glyph_cache.h", "GLYPH_CACHE_MAX_NEW" },
  { "Shapes in a frame", "gfx/draw_list.h", "DRAW_MAX_COMMANDS" },
  { "Points and letters in a frame", "gfx/draw_list.h", "DRAW_MAX_POINTS",
    in_draw "local text = ('x'):rep(6e4); while true do game.draw.text(text, 0, 0) end", "4194304 points" },
  { "Points in one drawing call", "game/draw/canvas.h", "CANVAS_MAX_POINTS",
    in_draw "local points = {}; for i = 1, 2 * 65537 do points[i] = i end; game.draw.dots(points)", "65536" },
  { "Nested `draw.with`", "game/draw/canvas.h", "CANVAS_MAX_DEPTH",
    in_draw "local function f() game.draw.with({}, f) end; f()", "more than 64 deep" },
  { "Particles", "stage/particles/particles.h", "PARTICLES_MAX" },
  { "Kinds of particles at once", "stage/particles/particles.c", "MAX_KINDS" },
  { "Sounds and effects in one tick", "stage/cues.h", "CUES_MAX_EFFECTS" },
  { "Printed in one tick, frame or load", "stage/cues.h", "CUES_MAX_PRINTED_MEGABYTES" },
  { "A sound file", "audio/sample.h", "SAMPLE_MAX_SECONDS" },
  { "All sound files, decoded", "game/declare/sounds.c", "MAX_DECODED_MEGABYTES" },
  { "Sounds at once", "audio/mixer.h", "MIXER_MAX_VOICES" },
  { "Loops at once", "audio/mixer.h", "MIXER_MAX_LOOPS" },
  { "Earlier versions of files saved during a game", "play/timeline.h", "OLD_FILES_MAX_BYTES" },
  { "A save or a replay", "play/container.c", "MAX_FILE_BYTES" },
}

h.case("the table has the engine's figures, and no others", function()
  local rows, count = h.read(h.source .. "/docs/sandbox.md"):match "|%-%-%-|\n(.-\n)\n", 0
  for name, figure, unit in rows:gmatch "| ([^|]+) | ([%d,.]+) ?(%a*) |[^\n]*\n" do
    count = count + 1
    local label, file, constant = table.unpack((assert(LIMITS[count], name)))
    h.equal(name, label)
    local expression = assert(h.read(h.source .. "/engine/" .. file):match(constant .. "[ =]+([%d.< ]+)"), constant)
    local scale = unit == "MB" and not constant:find "MEGABYTES" and MB or unit == "kB" and 1024 or 1
    h.equal(tonumber((figure:gsub(",", ""))) * scale, load("return " .. expression)())
  end
  h.equal(count, #LIMITS)
  h.equal(count, select(2, rows:gsub("\n", "")))
end)

-- AddressSanitizer cannot start with its address space capped.
local CAPS = "ulimit -v 500000; ulimit -t 5; "
if h.shell(CAPS .. h.command "--version").status ~= 0 then CAPS = "" end

for _, limit in ipairs(LIMITS) do
  local name, _, _, code, message = table.unpack(limit)
  if code then
    h.case(name .. ": more is refused", function()
      h.game("g", "game.define('entity', 'dot', { radius = 5 }) " .. code)
      h.write("g/huge.ppm", "P6 8193 30000 255 ")
      local run = h.command("run", "g", "--ticks", 1, "--json", "--screenshot", "shot.png")
      h.contains(h.status(h.shell(CAPS .. run), 1).err, "g/init.lua:1:", message)
    end)
  end
end

h.finish()
