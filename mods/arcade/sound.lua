-- A cabinet's few, harsh sounds. The default game's heartbeat stays, louder and quicker.
game.set("heartbeat.slowest", 0.9)
game.set("heartbeat.fastest", 0.2)
game.set("heartbeat.time", 40)
game.patch("sound", "asteroids:beat_high", { frequency = 62, duration = 0.11, decay = 0.3, volume = 0.6 })
game.patch("sound", "asteroids:beat_low", { frequency = 55, duration = 0.11, decay = 0.3, volume = 0.6 })

game.patch("sound", "asteroids:fire", { frequency = { 900, 140 }, duration = 0.26, decay = 1.4, vary = 0 })
game.patch("sound", "asteroids:enemy_fire", { wave = "square", frequency = { 1100, 560 }, volume = 0.12, vary = 0 })
game.patch("sound", "asteroids:large_saucer", { frequency = 620, vibrato = { 5, 0.3 } })
game.patch("sound", "asteroids:small_saucer", { frequency = 1150, vibrato = { 8, 0.25 } })
game.patch("sound", "asteroids:extra_life", { notes = { 2800, 0, 2800, 0, 2800, 0, 2800, 0, 2800 }, volume = 0.12 })

-- Every explosion is the same coarse noise, at one of three pitches.
for name, pitch in pairs { large_rock = 40, medium_rock = 75, small_rock = 140, enemy_down = 75, ship_down = 40 } do
  local noise = { wave = "noise", frequency = pitch, duration = 0.9, decay = 1.6, lowpass = 1800, volume = 0.8 }
  game.patch("sound", "asteroids:" .. name, { layers = { noise }, vary = 0 })
end

for _, name in ipairs { "jump", "appear", "wave_start", "wave_clear" } do
  game.remove("sound", "asteroids:" .. name)
end
