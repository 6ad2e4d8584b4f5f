-- Every sound is synthesised from these numbers. cues.lua says when each is played.

---@param name string
---@param definition SoundDefinition
local function sound(name, definition)
  game.define("sound", name, definition)
end

---A rumble of noise over a falling thump.
---@param duration number
---@param bright number Where the noise starts, in hertz.
---@param thump number Where the thump starts.
---@param volume number
---@return SoundDefinition
local function blast(duration, bright, thump, volume)
  return {
    volume = volume,
    vary = 0.12,
    layers = {
      { wave = "noise", frequency = 6000, duration = duration, lowpass = { bright, 90 }, decay = 2.2, volume = 0.8 },
      { wave = "sine", frequency = { thump, thump / 3 }, duration = duration * 0.6, decay = 2, volume = 0.7 },
    },
  }
end

sound("large_rock", blast(0.8, 1500, 95, 0.7))
sound("medium_rock", blast(0.55, 2400, 140, 0.55))
sound("small_rock", blast(0.32, 4200, 220, 0.45))
sound("enemy_down", blast(0.6, 5200, 330, 0.6))
sound("ship_down", blast(1.7, 3600, 120, 0.9))
sound("boss_down", blast(2.8, 2800, 80, 1))
sound("nova", blast(1.4, 8000, 420, 0.8))

sound("fire", { wave = "square", frequency = { 1250, 260 }, duration = 0.13, decay = 2, lowpass = 3800, volume = 0.17,
  vary = 0.05 })
sound("enemy_fire", { wave = "saw", frequency = { 620, 210 }, duration = 0.18, lowpass = 2200, volume = 0.16,
  vary = 0.06 })
sound("hurt", { wave = "square", frequency = { 330, 170 }, duration = 0.08, decay = 2, volume = 0.22, vary = 0.1 })
sound("deflect", { wave = "triangle", frequency = { 1500, 900 }, duration = 0.16, decay = 3, volume = 0.3,
  vary = 0.15 })

-- Loops hold their volume.
sound("thrust", { wave = "noise", frequency = 3000, duration = 1, attack = 0, decay = 0, lowpass = 380, volume = 0.4 })
sound("shield", { wave = "triangle", frequency = 120, duration = 0.5, attack = 0, decay = 0, vibrato = { 24, 0.12 },
  volume = 0.2 })
sound("large_saucer", { wave = "triangle", frequency = 360, duration = 1, attack = 0, decay = 0, vibrato = { 4, 0.25 },
  volume = 0.12 })
sound("small_saucer", { wave = "triangle", frequency = 760, duration = 1, attack = 0, decay = 0, vibrato = { 8, 0.2 },
  volume = 0.1 })

sound("shield_low", { wave = "square", notes = { 880, 660, 880, 660 }, duration = 0.4, decay = 0.3, lowpass = 2500,
  volume = 0.18 })
sound("jump", { wave = "saw", frequency = { 160, 2200 }, duration = 0.3, lowpass = 3000, volume = 0.2 })
sound("appear", { wave = "triangle", frequency = { 1500, 300 }, duration = 0.25, volume = 0.3 })
sound("warning", { wave = "sine", notes = { 520, 780, 520, 780 }, duration = 0.5, decay = 0.6, volume = 0.22 })
sound("siren", { wave = "saw", frequency = 190, duration = 2.4, attack = 0.2, decay = 0.5, vibrato = { 1.6, 0.3 },
  lowpass = 1100, volume = 0.35 })

sound("powerup", { wave = "triangle", notes = { 523, 659, 784, 1047 }, duration = 0.3, decay = 0.5, volume = 0.4 })
sound("combo", { wave = "sine", notes = { 660, 990 }, duration = 0.18, decay = 0.8, volume = 0.3 })
sound("extra_life", { wave = "square", notes = { 784, 988, 1175, 1568, 1175, 1568 }, duration = 0.7, decay = 0.5,
  lowpass = 4000, volume = 0.2 })
sound("wave_start", { wave = "triangle", notes = { 262, 392, 523 }, duration = 0.45, decay = 0.7, volume = 0.35 })
sound("wave_clear", { wave = "triangle", notes = { 392, 523, 659, 784, 1047, 1047 }, duration = 0.8, decay = 0.7,
  delay = 0.15, volume = 0.35 })

sound("beat_high", { wave = "square", frequency = { 70, 58 }, duration = 0.14, lowpass = 320, volume = 0.45 })
sound("beat_low", { wave = "square", frequency = { 62, 51 }, duration = 0.14, lowpass = 320, volume = 0.45 })
