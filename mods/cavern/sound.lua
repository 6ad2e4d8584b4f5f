-- Every sound, synthesised from these numbers, and when each is played.
local cave = require "cave"
local hazards = require "hazards"

local SOUNDS = {
  engine = { wave = "noise", frequency = 900, lowpass = 650, duration = 1, attack = 0, decay = 0, volume = 0.4 },
  rumble = { wave = "noise", frequency = 60, lowpass = 220, duration = 2, attack = 0, decay = 0, volume = 0.5 },
  buzz = { wave = "saw", frequency = 96, lowpass = 1500, duration = 1, attack = 0, decay = 0, volume = 0.16 },
  pump = { wave = "triangle", frequency = 220, vibrato = { 12, 0.06 }, duration = 1, decay = 0, volume = 0.14 },
  alarm = { wave = "square", notes = { 880, 0, 880 }, duration = 0.24, lowpass = 2200, decay = 0, volume = 0.1 },
  bullet = { wave = "square", frequency = { 1300, 380 }, duration = 0.09, lowpass = 3200, vary = 0.06, volume = 0.13 },
  aiming = { wave = "sine", frequency = { 320, 1100 }, duration = 0.85, attack = 0.6, volume = 0.14 },
  shot = { wave = "saw", frequency = { 420, 90 }, duration = 0.22, lowpass = 1800, volume = 0.28 },
  bumped = { wave = "noise", frequency = 700, lowpass = { 1400, 120 }, duration = 0.22, decay = 2, vary = 0.2 },
  hurt = { wave = "saw", frequency = { 200, 70 }, duration = 0.2, lowpass = 1300, volume = 0.3 },
  jerked = { wave = "triangle", frequency = { 150, 105 }, vibrato = { 28, 0.08 }, duration = 0.3, volume = 0.4 },
  splashed = { wave = "noise", frequency = 6000, lowpass = { 4200, 500 }, attack = 0.03, duration = 0.4, volume = 0.3 },
  landed = { wave = "triangle", notes = { 392, 587 }, duration = 0.22, volume = 0.3 },
  launched = { wave = "sine", frequency = { 180, 720 }, duration = 0.4, attack = 0.1, volume = 0.2 },
  hooked = { wave = "triangle", notes = { 294, 440, 587, 880 }, duration = 0.42, volume = 0.38 },
  collected = { wave = "sine", notes = { 1319, 1760, 2637 }, duration = 0.26, vary = 0.03, volume = 0.22 },
  escaped = { layers = {
    { wave = "triangle", notes = { 392, 523, 659, 784, 659, 784, 1047, 1047 }, duration = 1.2, volume = 0.4 },
    { wave = "noise", frequency = 3000, lowpass = { 300, 4000 }, attack = 1.6, duration = 2.6, volume = 0.25 },
  } },
  wrecked = { vary = 0.1, layers = {
    { wave = "noise", frequency = 3500, lowpass = { 2600, 70 }, duration = 1.2, decay = 2, volume = 0.6 },
    { wave = "sine", frequency = { 120, 30 }, duration = 0.8, decay = 1.5, volume = 0.5 },
  } },
}
for name, sound in pairs(SOUNDS) do game.define("sound", name, sound) end

-- These events each have a sound of their name.
for _, event in ipairs { "aiming", "hurt", "splashed", "landed", "launched", "hooked", "collected", "wrecked" } do
  game.on(event, "play_" .. event, function(entity) game.sound(event, entity) end)
end

-- And these are as loud as they were hard.
for _, event in ipairs { "bumped", "jerked" } do
  game.on(event, "play_" .. event, function(place, speed)
    game.sound(event, { x = place.x, volume = math.min(1.3, speed / 120) })
  end)
end

-- A fanfare.
game.on("escaped", "play_escaped", function() game.sound("escaped") end)

-- A shot is fired.
game.on("spawn", "play_missile", function(entity)
  if entity:has("missile") then game.sound(entity:has("cavern:shot") and "shot" or "bullet", entity) end
end)

-- The engine, the fuel pump and its alarm, a shut gate nearby, and rising lava.
game.on("late", "play_loops", function()
  local lander, pod = game.first("lander"), game.first("pod")
  if not lander or lander:has("leaving") then return end
  local data, pitch = lander.data, hazards.is_wet(lander) and 0.5 or 1
  if data.burning > 0 then game.loop("engine", { volume = data.burning, pitch = pitch }) end
  if data.pad and math.min(data.fuel, data.hull) < 99 then game.loop("pump", { pitch = 1 + data.fuel / 100 }) end
  if data.fuel < 25 and not data.pad and game.tick % 75 == 0 then game.sound("alarm") end
  local gate, distance = game.nearest("gate", lander, 500)
  if gate and gate.solid then game.loop("buzz", { x = gate.x, volume = 1 - distance / 500 }) end
  if cave.level().lava and pod and pod:has("loose") then game.loop("rumble") end
end)
