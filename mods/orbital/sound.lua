-- Glassy bells over a low hum, all synthesised from these numbers, and when each is played.
local orbit = require "orbit"

local state = game.state()

-- A pentatonic scale, as multiples of pitch, so that any run of catches or kills makes a tune.
local SCALE = { 1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2 }

game.define("sound", "hum", { wave = "triangle", frequency = 82, duration = 1, attack = 0, decay = 0,
  vibrato = { 6, 0.04 }, volume = 0.22 })
game.define("sound", "catch", { wave = "sine", frequency = { 330, 660 }, duration = 0.14, volume = 0.3 })
game.define("sound", "fling", { wave = "noise", frequency = 5000, lowpass = { 5200, 400 }, attack = 0.03,
  duration = 0.35, volume = 0.4 })
game.define("sound", "clack", { vary = 0.15, layers = {
  { wave = "triangle", frequency = { 620, 380 }, duration = 0.07, decay = 3, volume = 0.4 },
  { wave = "noise", frequency = 7000, duration = 0.03, decay = 3, volume = 0.2 },
} })
game.define("sound", "burst", { layers = {
  { wave = "sine", frequency = 523, duration = 0.7, decay = 3, volume = 0.3 },
  { wave = "sine", frequency = 1571, duration = 0.35, decay = 4, volume = 0.1 },
  { wave = "noise", frequency = 5000, lowpass = { 3600, 150 }, duration = 0.35, decay = 2.5, volume = 0.4 },
} })
game.define("sound", "crumble", { wave = "noise", frequency = 900, lowpass = { 1800, 200 }, duration = 0.3,
  volume = 0.35 })
game.define("sound", "boom", { layers = {
  { wave = "noise", frequency = 4000, lowpass = { 2600, 60 }, duration = 1.5, decay = 2, volume = 0.7 },
  { wave = "sine", frequency = { 130, 28 }, duration = 1, decay = 1.5, volume = 0.6 },
} })
game.define("sound", "ouch", { wave = "saw", frequency = { 220, 60 }, duration = 0.3, lowpass = 1400, volume = 0.45 })
game.define("sound", "shot", { wave = "square", frequency = { 880, 420 }, duration = 0.1, lowpass = 2400,
  volume = 0.12 })
game.define("sound", "portal", { wave = "sine", frequency = { 140, 420 }, duration = 0.8, attack = 0.5,
  vibrato = { 14, 0.08 }, volume = 0.14 })
game.define("sound", "wave", { wave = "triangle", notes = { 196, 294, 392 }, duration = 0.6, volume = 0.35 })
game.define("sound", "clear", { wave = "sine", notes = { 523, 659, 784, 880, 1047, 1319 }, duration = 0.8,
  delay = 0.2, decay = 0.6, volume = 0.35 })

-- The beam hums, higher as what it holds goes faster.
game.on("late", "play_hum", function()
  local sun, fastest = game.first("sun"), 0
  if not (sun and game.input("beam")) then return end
  for ball in game.each("held") do fastest = math.max(fastest, orbit.speed(ball, sun)) end
  game.loop("hum", { x = sun.x, pitch = 1 + fastest / 500 })
end)

-- Each catch is a note higher than the last.
game.on("captured", "play_catch", function(ball)
  game.sound("catch", { x = ball.x, pitch = SCALE[math.min(#SCALE, game.count("held"))] })
end)

-- A throw.
game.on("flung", "play_fling", function(ball) game.sound("fling", ball) end)

-- An impact, as loud as it was hard.
game.on("struck", "play_clack", function(place, impulse)
  if impulse > 60 then game.sound("clack", { x = place.x, volume = math.min(1.2, impulse / 700) }) end
end)

-- A bell that climbs with the chain, or a boom for something big.
game.on("destroyed", "play_burst", function(ball)
  if ball:has("sun") or ball:has("boss") or ball:has("bomb") then return game.sound("boom", ball) end
  if not ball:has("enemy") then return game.sound("crumble", ball) end
  game.sound("burst", { x = ball.x, pitch = SCALE[math.min(#SCALE, state.chain)] })
end)

-- The sun is hurt.
game.on("hurt", "play_ouch", function(ball)
  if ball:has("sun") then game.sound("ouch", ball) end
end)

-- A shot is fired, or an enemy's portal opens.
game.on("spawn", "play_threat", function(entity)
  if entity:has("shot") then game.sound("shot", entity) end
  if entity:has("orbital:portal") then game.sound("portal", entity) end
end)

-- The start of a wave.
game.on("wave_started", "play_wave", function() game.sound("wave") end)

-- The end of a wave.
game.on("wave_cleared", "play_clear", function() game.sound("clear") end)
