-- Music as a mod declares and plays it. tests/unit/audio checks what is heard.
local h = require "harness"

local function fixture(extension) return h.read(h.source .. "/tests/fixtures/sound/sine_440." .. extension) end
local OGG, FLAC = fixture "ogg", fixture "flac"
local TUNE = "game.define('rubble:music', 'tune', "
  .. "{ layers = { bass = { pattern = 'c2' }, lead = { pattern = 'c5' } } })"

local function wav(frames, rate)
  return string.pack("<c4I4c8I4I2I2I4I4I2I2c4s4", "RIFF", 36 + frames, "WAVEfmt ", 16, 1, 1, rate, rate, 1, 8, "data",
    ("\128"):rep(frames))
end

local function run(init) return h.rubble("run", h.game("band", init), "--ticks", 3) end
local function refuses(code, ...) h.contains(h.status(run("\n" .. code), 1).err, "band/init.lua:2:", ...) end
local function refuses_track(fields, ...) refuses("game.define('rubble:music', 't', { " .. fields .. " })", ...) end

local function passes(init, body)
  h.write("band/tests/music_test.lua", "test('music', function(t)\n" .. body .. "\nend)")
  h.contains(h.ok("test", h.game("band", init)).out, "1 passed")
end

h.case("a mistake in a pattern names its line, layer and bar", function()
  for pattern, cause in pairs {
    ["'c4 | c4 h4'"] = [[bar 2 ("c4 h4"): 'h4' is not a step]],
    ["'c4 e'"] = "'e' is not a step; write a note with its octave",
    ["'c4+'"] = "'c4+' is not a step",
    ["{ { 'c4 | c4', times = 2 }, 'x.x.x.x' }"] = [[bar 5 ("x.x.x.x"): its 7 steps do not fit 4 beats]],
    ["'c4\\n a3:min'"] = [[bar 2 ("a3:min"): there is no chord 'min'; there are maj, m,]],
    ["'- c4'"] = "bar 1 (\"- c4\"): '-' has no note before it",
    ["'%'"] = "no bar before it",
    ["'c4 .!'"] = "only a note can take '!'",
    ["'c4 (d4'"] = "'(' is not closed",
    ["'c4 d4)'"] = "')' closes nothing",
    ["'c4 ()'"] = "'()' holds no steps",
    ["'1 2'"] = "'1' plays from the track's 'chords', and it has none",
    ["{ 'c4', ' | ' }"] = "bar 2 is empty",
    ["{ 'c4', 5 }"] = "bar 2: the pattern must be text or a list",
    ["{ 'c4', nil, 'c4' }"] = "bar 2: the pattern must be text or a list",
    ["{ times = 2 }"] = "a list of patterns is empty",
    ["{ 'c4', time = 2 }"] = "did you mean 'times'",
    ["{ 'c4', times = 0 }"] = "'times'",
    ["{ { 'c4', transpose = 90 }, transpose = 90 }"] = "transposed by more than 96",
    ["('x'):rep(132)"] = "a beat may have 32",
    ["'x' .. (' '):rep(4096) .. 'x'"] = "longer than 4096 bytes",
    ["'((((x))))'"] = "nested more than 3 deep",
    ["('c4+'):rep(8) .. 'c4'"] = "a chord may have 8 notes",
    ["{ { { '.', times = 4096 }, times = 4096 }, times = 4096 }"] = "the limit for a pattern is 4096",
    ["{ ('x'):rep(16), times = 1025 }"] = "the limit for a pattern is 16384",
    ["(function() local list = {} list[1] = list return list end)()"] = "nested more than 16 deep",
  } do
    refuses_track("layers = { bass = { pattern = " .. pattern .. " } }", "rubble:music 'band:t': layer 'bass'", cause)
  end
end)

h.case("a wrong definition names its line and field", function()
  for fields, cause in pairs {
    [""] = "needs a 'file', or at least one of 'layers'",
    ["bmp = 100"] = "did you mean 'bpm'",
    ["bpm = 0"] = "'bpm'",
    ["chords = 'a3:m | x'"] = [['chords', bar 2 ("x"): 'x' is not a chord]],
    ["layers = { { pattern = 'x' } }"] = "'layers' must name each one",
    ["layers = { a = {} }"] = "layer 'a' needs the field 'pattern'",
    ["layers = { a = { pattern = 'x', instrument = 'kik' } }"] = "did you mean 'kick'",
    ["layers = { a = { pattern = 'x', pan = 2 } }"] = "layer 'a': 'pan'",
    ["layers = { a = { pattern = 'x', vibrato = { 1 } } }"] = "{ hertz, depth }",
    ["layers = { [('a'):rep(32)] = { pattern = 'x' } }"] = "31 bytes",
  } do
    refuses_track(fields, cause)
  end
  refuses("game.about { title_music = 'tuen' }\n" .. TUNE, "'title_music'", "did you mean 'band:tune'")
  refuses("game.define('music', 'tune', {})", "did you mean 'rubble:music'")
  h.contains(h.status(run(TUNE .. "game.definition('rubble:music', 'tune').bpm = 0"), 1).err, "'band:tune': 'bpm'")
end)

h.case("the limits on layers, tracks and notes hold", function()
  local function many(tracks, layers, pattern)
    return ("local layers = {} for i = 1, %d do layers['l' .. i] = { pattern = %s } end "
      .. "for i = 1, %d do game.define('rubble:music', 't' .. i, { layers = layers }) end")
      :format(layers, pattern, tracks)
  end
  h.status(run(many(256, 16, "'x'")), 0)
  refuses(many(1, 17, "'x'"), "too many layers; the limit is 16")
  refuses(many(257, 1, "'x'"), "too many tracks of music; the limit is 256")
  refuses(many(4, 16, "{ ('x'):rep(128), times = 128 }"), "'band:t4' brings the music past its limit of 1000000 notes")
end)

h.case("a wrong call names its line and cause", function()
  for call, cause in pairs {
    ["'tun'"] = "did you mean 'band:tune'",
    [""] = "a name, or false for silence",
    ["'tune', 5"] = "game.music: the options",
    ["'tune', { layers = { 'base' } }"] = "'band:tune' has no layer 'base'; did you mean 'bass'",
    ["'tune', { layers = { led = true } }"] = "did you mean 'lead'",
    ["'tune', { layers = { lead = 'yes' } }"] = "unless it is true or false",
    ["'tune', { lowpas = 1 }"] = "did you mean 'lowpass'",
    ["'tune', { lowpass = 0 }"] = "game.music: 'lowpass'",
    ["'tune', { volume = 0/0 }"] = "game.music: 'volume'",
    ["false, { fade = 61 }"] = "game.music: 'fade'",
  } do
    refuses(TUNE .. " game.on('tick', function() game.music(" .. call .. ") end)", cause)
  end
  refuses(TUNE .. " game.music 'tune'", "loading")
end)

h.case("every kind of file loads, however long, and a damaged one is named with the cause", function()
  local init = "game.define('rubble:music', 't', { file = 'a.snd' }) game.on('start', function() game.music 't' end)"
  for _, content in ipairs { OGG, OGG .. "TAG" .. (" "):rep(125), FLAC, fixture "mp3", wav(3600000, 1000) } do
    h.write("band/a.snd", content)
    h.status(run(init), 0)
  end
  for content, cause in pairs {
    [""] = "is empty",
    ["version 1 of a pointer to a large file"] = "is not a whole WAV, AIFF, Ogg Vorbis, FLAC or MP3 file: ",
    [OGG:sub(1, -50)] = "is cut short",
    [FLAC:sub(1, -50)] = "is damaged",
    [wav(0, 8000)] = "holds no sound",
    [wav(100, 500)] = "has a rate of 500 Hz",
  } do
    h.write("band/a.snd", content)
    refuses(init, "rubble:music 'band:t': 'a.snd' " .. cause)
  end
end)

h.case("a mod's tests see what is playing, and each call says all of it", function()
  passes(TUNE .. "game.define('rubble:music', 'gone', { layers = { a = { pattern = 'x' } } })"
    .. "game.remove('rubble:music', 'gone')", [[
    t.equal(t.music(), nil)
    game.music("tune", { layers = { false, "lead" }, volume = 0.3, lowpass = 400 })
    t.step(30)
    t.equal(t.music(), { track = "band:tune", layers = { "lead" }, volume = 0.3, lowpass = 400, seconds = 0.5 })
    game.music("tune", { layers = { lead = false }, lowpass = false })
    t.equal(t.music(), { track = "band:tune", layers = { "bass" }, volume = 1, seconds = 0.5 })
    game.music("tune", { layers = { "lead", bass = true } })
    t.equal(t.music().layers, { "bass", "lead" })
    game.music("tune", { layers = {}, restart = true })
    t.equal({ t.music().layers, t.music().seconds }, { {}, 0 })
    t.fails(function() game.music("tune", { volume = 0, fade = -1 }) end)
    t.equal(t.music().volume, 1)
    game.music("gone", { layers = { "a" } })
    t.equal(t.music(), nil)
    game.music "tune"
    t.restart()
    t.equal(t.music(), nil)]])
end)

h.case("a handler can overrule another on every tick, and its track plays on", function()
  passes(TUNE .. [[
    game.define("rubble:music", "boss", { layers = { a = { pattern = "x" } } })
    game.on("tick", function() game.music "tune" end)
    game.on("late", function() game.music "boss" end)]], [[
    t.step(61)
    t.equal({ t.music().track, t.music().seconds }, { "band:boss", 1 })]])
end)

h.case("a mod can put a file in a score's place, and a replay carries it", function()
  local game = h.game("band", TUNE .. "game.on('tick', function() game.music('tune', { layers = { 'lead' } }) end)")
  local mod = h.mod("cover", { ["init.lua"] = "game.patch('rubble:music', 'band:tune', { file = 'x.ogg' })",
    ["x.ogg"] = "" })
  h.contains(h.fails("run", game, mod, "--ticks", 1).err, "cover/init.lua:1:", "'x.ogg' is empty")
  h.write("cover/x.ogg", OGG)
  h.contains(h.ok("reference", game, mod).out, "## Music", "| `band:tune` |", "| rubble:music | `band:tune` | patched")
  h.ok("run", game, mod, "--ticks", 30, "--record", "replay")
  h.shell "rm -r band cover"
  h.ok("replay", "replay", "--verify")
end)

h.case("a mod's own kind called music is untouched", function()
  passes(TUNE .. [[
    game.define("kind", "music", { fields = { mood = { type = "string" } } })
    game.define("music", "tune", { mood = "glad" })]], [[
    t.equal(game.definition("music", "tune").mood, "glad")
    t.equal(game.defined "rubble:music", { "band:tune" })]])
end)

-- Each run of at least ten equal periods between upward zero crossings, as text; and the peak and the largest step.
local function measure(capture)
  local tones, peak, step, last, crossed, period, run_length = {}, 0, 0, 0, 0, 0, 0
  for frame = 0, #capture // 4 - 1 do
    local value = string.unpack("=i2", capture, 4 * frame + 1)
    if last < 0 and value >= 0 then
      run_length = math.abs(frame - crossed - period) <= 1 and run_length + 1 or 0
      period, crossed = frame - crossed, frame
      local hertz = math.floor(44100 / period / 110 + 0.5) * 110
      if run_length == 10 and tones[#tones] ~= hertz then tones[#tones + 1] = hertz end
    end
    peak, step, last = math.max(peak, value), math.max(step, math.abs(value - last)), value
  end
  return table.concat(tones, " "), peak, step
end

-- Wine passes on only SIGINT, as Ctrl-C. The first of those pauses a game.
local QUIT = h.windows and "kill -INT $!; sleep 1; kill -INT $!" or "kill $!"

-- Runs `script` beside the program. In it, `more` waits for another half second of sound.
local function capture(script, ...)
  h.status(h.shell(([[
    heard() { for _ in $(seq 600); do [ "$(grep -c heard out)" -ge $1 ] && return; sleep 0.05; done; }
    more() {
      size=$(($(wc -c <capture) + 88200))
      for _ in $(seq 600); do [ "$(wc -c <capture)" -ge $size ] && return; sleep 0.05; done
    }
    : >out; SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=capture %s >out 2>&1 &
    %s; %s; wait $!
  ]]):format(h.command(...), script, QUIT)), 0)
  return measure(h.read "capture")
end

local HEARD = [[
  local state = game.state { ticks = 0 }
  game.on("reloaded", function() state.ticks = 0 end)
  game.on("tick", function()
    state.ticks = state.ticks + 1
    if state.ticks == 10 then print "heard" end
  end)
]]

h.case("in play, a score goes on through a reload and gives way to a file, without a click", function()
  local init = HEARD .. [[
    game.define("rubble:music", "score", { bpm = 400, layers = {
      a = { wave = "sine", volume = 2, gate = 1, pattern = { "a2", "a3", { "-", times = 500 } } } } })
    game.define("rubble:music", "file", { file = "a.flac" })
    game.on("tick", function() game.music(%q, { fade = 0.1 }) end)
  ]]
  h.write("band/a.flac", FLAC)
  h.write("same.lua", init:format "score" .. "-- An edit.")
  h.write("other.lua", init:format "file")
  local tones, peak, step = capture("heard 1; more; more; mv same.lua band/init.lua; heard 2; more; "
    .. "mv other.lua band/init.lua; heard 3; more", "--play", h.game("band", init:format "score"))
  h.equal(tones:gsub("^110 ", ""), "220 440")
  assert(step < peak / 8, ("a step of %d under a peak of %d"):format(step, peak))
end)

h.case("the title plays its game's music at the chosen volume, and none of its sounds", function()
  h.write("home/settings.txt", "volume = 100\nmusic_volume = 50\n")
  local tones, peak = capture("heard 1; more", "--home", "home", h.game("band", HEARD .. [[
    game.define("sound", "hum", { wave = "sine", frequency = 880, decay = 0 })
    game.define("rubble:music", "tune", { bpm = 20, layers = { a = { wave = "sine", pattern = "a3" } } })
    game.on("tick", function() game.loop "hum"; game.music "tune" end)
  ]]))
  h.equal(tones, "220")
  assert(math.abs(peak - 32767 * 0.25 * 0.7071 * 0.4 * 0.25) < 10, peak)
end)

h.case("a later mod's track outlasts an earlier mod's calls", function()
  local track = 'game.define("rubble:music", "own", { layers = { x = { pattern = "x" } } })'
  h.mod("home/mods/g", { ["mod.lua"] = 'return { id = "g", kind = "game" }',
    ["init.lua"] = track .. 'game.on("tick", function() game.music "own" end)' })
  local mod = h.mod("m", { ["mod.lua"] = 'return { id = "m", depends = { "g" } }', ["init.lua"] = track })
  h.write("m/tests/a_test.lua", [[test("later wins", function(t)
    game.music "own"
    t.step(5)
    t.equal(t.music().track, "m:own")
    game.music(false)
    t.step()
    t.equal(t.music().track, "g:own")
  end)]])
  h.contains(h.ok("test", mod, "--home", "home").out, "1 passed")
end)

h.finish()
