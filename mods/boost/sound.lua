-- Chiptune blips over a bass line that follows the tide, all synthesised from these numbers, and when each is played.
local scoring = require "scoring"
local tide = require "tide"

local state = game.state { beat = 0 }

-- As multiples of pitch: the bass line, and the minor scale that saves climb.
local RIFF = { 1, 1, 2, 1, 1.189, 1, 1.498, 1.335 }
local SCALE = { 1, 1.189, 1.335, 1.498, 1.782, 2, 2.378, 2.67 }

game.define("sound", "bass", { wave = "saw", frequency = 55, duration = 0.16, lowpass = { 900, 160 }, volume = 0.3 })
game.define("sound", "hat", { wave = "noise", frequency = 9000, duration = 0.04, decay = 3, volume = 0.08 })
game.define("sound", "bat", { layers = {
  { wave = "square", frequency = 440, duration = 0.14, decay = 2, lowpass = 3200, volume = 0.22 },
  { wave = "sine", frequency = { 220, 70 }, duration = 0.09, volume = 0.45 },
} })
game.define("sound", "carom", { wave = "square", notes = { 880, 1319, 1760 }, duration = 0.2, lowpass = 4500,
  volume = 0.18 })
game.define("sound", "tick", { wave = "triangle", frequency = 330, duration = 0.05, vary = 0.1, volume = 0.2 })
game.define("sound", "crack", { vary = 0.1, layers = {
  { wave = "noise", frequency = 8000, duration = 0.14, decay = 3, volume = 0.45 },
  { wave = "triangle", frequency = { 190, 80 }, duration = 0.2, volume = 0.5 },
} })
game.define("sound", "shatter", { vary = 0.12, layers = {
  { wave = "noise", frequency = 9000, lowpass = { 9000, 300 }, duration = 0.8, decay = 2.5, volume = 0.55 },
  { wave = "sine", notes = { 2637, 1976, 3136, 1568, 2349, 1175 }, duration = 0.45, volume = 0.18 },
  { wave = "sine", frequency = { 110, 35 }, duration = 0.45, volume = 0.55 },
} })
game.define("sound", "jet", { wave = "noise", frequency = 4000, lowpass = 1100, duration = 1, attack = 0, decay = 0,
  volume = 0.22 })
game.define("sound", "siren", { wave = "saw", frequency = { 220, 660 }, duration = 0.9, attack = 0.3,
  vibrato = { 9, 0.06 }, lowpass = 1800, volume = 0.2 })
game.define("sound", "powerup", { wave = "square", notes = { 440, 523, 659, 880, 1047, 1319 }, duration = 0.36,
  decay = 0.5, lowpass = 3500, volume = 0.2 })
game.define("sound", "wave", { wave = "triangle", notes = { 440, 659, 587, 880 }, duration = 0.6, volume = 0.35 })
game.define("sound", "collapse", { wave = "saw", frequency = { 330, 30 }, duration = 2, lowpass = 1200, volume = 0.4 })

-- The bass quickens with the tide, and a hi-hat joins it in a frenzy.
game.on("late", "play_music", function(dt)
  local before = math.floor(state.beat)
  state.beat = (state.beat + (3 + 4.5 * tide.intensity()) * dt) % #RIFF
  local step = math.floor(state.beat)
  if step == before or game.over then return end
  game.sound("bass", { pitch = RIFF[step + 1] })
  if tide.is_frenzy() then game.sound("hat") end
end)

-- A boosting paddle roars.
game.on("late", "play_jet", function()
  for paddle in game.each("paddle") do
    if paddle.data.boosting then game.loop("jet") end
  end
end)

-- A save, higher with each step of the multiplier.
game.on("batted", "play_bat", function(ball)
  game.sound("bat", { x = ball.x, pitch = SCALE[math.min(#SCALE, scoring.multiplier())] })
end)

-- A ball turned by anything but a paddle.
game.on("returned", "play_carom", function(ball, _, by)
  if not (by and by:has("paddle")) then game.sound("carom", ball) end
end)

-- Any other bounce.
game.on("bounced", "play_bounce", function(ball) game.sound("tick", ball) end)

-- A piece cracks.
game.on("cracked", "play_crack", function() game.sound("crack") end)

-- A piece breaks.
game.on("broke", "play_shatter", function() game.sound("shatter") end)

-- A capsule is caught.
game.on("collected", "play_powerup", function(capsule) game.sound("powerup", capsule) end)

-- A frenzy begins.
game.on("frenzy", "play_siren", function() game.sound("siren") end)

-- A wave begins.
game.on("wave_started", "play_wave", function() game.sound("wave") end)

-- The wall falls.
game.on("collapsed", "play_collapse", function() game.sound("collapse") end)
