-- Sounds as a mod declares and plays them. tests/unit/audio checks what is heard.
local h = require "harness"

local OGG = h.read(h.source .. "/tests/fixtures/sound/sine_440.ogg")
local UNREADABLE = "is not a whole WAV, AIFF, Ogg Vorbis, FLAC or MP3 file: "

local function wav(frames, rate)
  return string.pack("<c4I4c8I4I2I2I4I4I2I2c4s4", "RIFF", 36 + frames, "WAVEfmt ", 16, 1, 1, rate, rate, 1, 8, "data",
    ("\128"):rep(frames))
end

local function aiff(form, bits)
  return string.pack(">c4I4c4c4I4I2I4I2I2I2xxxxxxc4s4", "FORM", 346, form, "COMM", 18, 1, 100, bits, 16398, 44100,
    "SSND", ("\0"):rep(308))
end

local function run(init) return h.rubble("run", h.game("noisy", init), "--ticks", 3) end

h.case("every kind of sound plays headless, and leaves the hash alone", function()
  h.mod("noisy", { ["a.wav"] = wav(800, 8000), ["sub/b.aiff"] = aiff("AIFF", 16), ["c.ogg"] = OGG })
  local definitions = [[
    game.define("entity", "dot", { radius = 1 })
    game.define("sound", "plain", {})
    game.define("sound", "rich", { vary = 0.2, volume = 0.8, help = "All of it", layers = {
      { wave = "noise", lowpass = { 4000, 100 }, duration = 1, decay = 3 },
      { wave = "sine", notes = { 440, 0, 880 }, vibrato = { 6, 0.02 }, delay = 0.1, attack = 0.05 } } })
    game.define("sound", "a", { file = "a.wav" })
    game.define("sound", "b", { file = "sub/b.aiff", vary = 0.1 })
    game.define("sound", "c", { file = "c.ogg" })
    game.on("tick", function() game.spawn("dot", { x = math.random(500) }) end)
  ]]
  local silent = h.hash(h.game("noisy", definitions), "--ticks", 20)
  h.equal(h.hash(h.game("noisy", definitions .. [[
    game.on("late", function()
      for _, name in ipairs { "plain", "rich", "a", "b", "noisy:c" } do
        game.sound(name, { x = -1e9, volume = 9, pitch = 0 })
        for dot in game.each("dot") do game.loop(name, dot) end
      end
    end)
  ]]), "--ticks", 20), silent)
end)

h.case("a wrong definition names its line and field", function()
  for definition, cause in pairs {
    ["wave = 'sqare'"] = "did you mean 'square'",
    ["frequncy = 1"] = "did you mean 'frequency'",
    ["frequency = { 440, 0 }"] = "'frequency'",
    ["duration = 11"] = "'duration'",
    ["volume = 0/0"] = "'volume'",
    ["notes = { 440, 'C4' }"] = "'notes'",
    ["notes = { ('x'):rep(65):byte(1, -1) }"] = "64",
    ["vibrato = { 5 }"] = "{ hertz, depth }",
    ["vibrato = { 5, 30 }"] = "the depth of 'vibrato'",
    ["layers = {}"] = "at least one tone",
    ["layers = { {}, 5 }"] = "layer 2",
    ["layers = { {}, { decai = 1 } }"] = "layer 2 has no field 'decai'; did you mean 'decay'",
    ["layers = { {}, {}, {}, {}, {}, {}, {}, {}, {} }"] = "'layers'",
  } do
    local result = run("\ngame.define('sound', 's', { " .. definition .. " })")
    h.contains(h.status(result, 1).err, "noisy/init.lua:2:", cause)
  end
end)

h.case("a wrong call names its line and cause", function()
  for call, cause in pairs {
    ["game.sound('bom')"] = "boom'",
    ["game.sound('boom', 5)"] = "a table or an entity",
    ["game.loop('boom', { volum = 1 })"] = "game.loop has no field 'volum'; did you mean 'volume'",
    ["game.sound('boom', { pitch = -1 })"] = "game.sound: 'pitch'",
    ["game.sound('boom', { x = 0/0 })"] = "game.sound: 'x'",
  } do
    local result = run("game.define('sound', 'boom', {})\ngame.on('tick', function() " .. call .. " end)")
    h.contains(h.status(result, 1).err, "noisy/init.lua:2:", cause)
  end
  h.contains(h.status(run "game.define('sound', 'boom', {})\ngame.sound 'boom'", 1).err, "init.lua:2:", "loading")
end)

h.case("a file that cannot be played is named, with the cause", function()
  local init = "\ngame.define('sound', 'boom', { file = 'boom.snd' })"
  h.contains(h.status(run(init), 1).err, "noisy/init.lua:2:", "boom.snd")
  for content, cause in pairs {
    [aiff("AIFF", 99)] = UNREADABLE,
    [OGG:sub(1, 2000)] = UNREADABLE,
    [wav(301000, 1000)] = "lasts 301.0 seconds; the limit for a sound is 300",
    ["version 1 of a pointer to a large file"] = UNREADABLE,
  } do
    h.write("noisy/boom.snd", content)
    h.contains(h.status(run(init), 1).err, "noisy/init.lua:2: sound 'noisy:boom': 'boom.snd' " .. cause)
  end
end)

h.case("a mod can put its own file in place of another's tone, and is blamed for it", function()
  local game = h.game("noisy", "game.define('sound', 'boom', { layers = { {} } })")
  local mod = h.mod("louder", "game.patch('sound', 'noisy:boom', { file = 'x.ogg' })")
  h.write("louder/x.ogg", OGG)
  h.ok("run", game, mod, "--ticks", 1)
  h.write("louder/x.ogg", "")
  h.contains(h.fails("run", game, mod, "--ticks", 1).err, "louder/init.lua:1:", "'x.ogg' is empty")
end)

h.case("a mod's tests see what was played", function()
  h.write("noisy/tests/heard_test.lua", [[
    test("in order, with a loop once and a removed sound never", function(t)
      t.step(2)
      t.equal(t.sounds(), { "noisy:hum", "noisy:tick", "noisy:tick" })
      t.equal(t.sounds(), {})
      t.step()
      t.equal(t.sounds(), { "noisy:hum", "noisy:tick" })
      t.step(5000)
      t.equal(#t.sounds(), 4096)
    end)
  ]])
  h.contains(h.ok("test", h.game("noisy", [[
    for _, name in ipairs { "hum", "tick", "gone" } do game.define("sound", name, {}) end
    game.remove("sound", "gone")
    game.on("tick", function() game.loop "hum"; game.sound "tick"; game.sound "gone" end)
  ]])).out, "1 passed")
end)

-- The peak, the largest step, and a set of the periods between upward zero crossings.
local function measure(capture, channel)
  local peak, step, periods, last, crossed = 0, 0, {}, 0, 0
  for frame = 0, #capture // 4 - 1 do
    local value = string.unpack("=i2", capture, 4 * frame + 2 * channel + 1)
    if last < 0 and value >= 0 then periods[frame - crossed], crossed = true, frame end
    peak, step, last = math.max(peak, value), math.max(step, math.abs(value - last)), value
  end
  return peak, step, periods
end

-- Wine passes on only SIGINT, as Ctrl-C. The first of those pauses the game.
local QUIT = h.windows and "kill -INT $!; heard 3; kill -INT $!" or "kill $!"

h.case("in play, a loop comes from its entity, and an edit changes it without a click", function()
  local init = [[
    local state = game.state { ticks = 0 }
    game.field { width = 800, height = 600 }
    game.define("entity", "horn", { radius = 5 })
    game.define("sound", "hum", { wave = "sine", frequency = %d, decay = 0 })
    game.on("start", function() state.horn = game.spawn("horn", { x = 799 }) end)
    game.on("reloaded", function() state.ticks = 0 end)
    game.on("tick", function()
      game.loop("hum", state.horn)
      state.ticks = state.ticks + 1
      if state.ticks == 30 then print "heard" end
    end)
  ]]
  h.write("edited.lua", init:format(245))
  h.status(h.shell(([[
    heard() { for _ in $(seq 600); do [ "$(grep -c -e heard -e paused out)" -ge $1 ] && return; sleep 0.05; done; }
    : >out; SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=capture %s >out 2>&1 &
    heard 1; mv edited.lua noisy/init.lua; heard 2; %s; wait $!
  ]]):format(h.command("--play", h.game("noisy", init:format(147))), QUIT)), 0)
  local left = measure(h.read "capture", 0)
  local right, step, periods = measure(h.read "capture", 1)
  assert(left > 0 and right > 3 * left, ("peaks of %d and %d"):format(left, right))
  assert(periods[44100 // 147] and periods[44100 // 245], "a pitch was not heard")
  assert(step < right / 20, "a step of " .. step)
end)

h.finish()
