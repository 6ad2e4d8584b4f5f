-- A toy box of sounds: pops, boings and a slide whistle. A patch with `layers` takes the place of a sound's tone.

---@param name string
---@param ... Tone
local function voice(name, ...)
  game.patch("sound", "asteroids:" .. name, { layers = { ... }, volume = 0.8 })
end

---@param name string
---@param pitch number
local function pop(name, pitch)
  voice(name,
    { wave = "sine", frequency = { pitch, 3 * pitch }, duration = 0.13, decay = 1.5, volume = 0.6 },
    { wave = "noise", frequency = 2000, duration = 0.28, lowpass = { 8 * pitch, 150 }, decay = 3, volume = 0.45 })
end

pop("large_rock", 110)
pop("medium_rock", 196)
pop("small_rock", 330)

voice("fire", { wave = "sine", frequency = { 1050, 520 }, duration = 0.09, volume = 0.3 })
voice("enemy_fire", { wave = "sine", frequency = { 260, 620 }, duration = 0.16, vibrato = { 30, 0.2 }, volume = 0.3 })
voice("deflect", { wave = "sine", frequency = { 170, 340 }, duration = 0.3, vibrato = { 22, 0.2 }, volume = 0.5 })
voice("enemy_down", { wave = "triangle", notes = { 1175, 988, 784, 587, 392 }, duration = 0.35, volume = 0.5 })
voice("ship_down",
  { wave = "noise", frequency = 1500, duration = 0.6, lowpass = { 1800, 100 }, decay = 2, volume = 0.7 },
  { wave = "sine", frequency = { 1400, 220 }, delay = 0.15, duration = 1.2, vibrato = { 7, 0.04 }, volume = 0.35 })

-- The heartbeat becomes a tuba's oom and pah.
voice("beat_high", { wave = "triangle", frequency = 131, duration = 0.2, attack = 0.02, volume = 0.4 })
voice("beat_low", { wave = "triangle", frequency = 98, duration = 0.2, attack = 0.02, volume = 0.4 })
