-- When each sound is played.
local shape = require "rocks.shape"

local state = game.state { sounded = {} }

---Plays a sound at most once a tick, so that a volley or a squad is no louder than one.
---@param sound string
---@param where Entity
local function once(sound, where)
  if state.sounded[sound] == game.tick then return end
  state.sounded[sound] = game.tick
  game.sound(sound, where)
end

-- A player's shot.
game.on("fired", "play_fire", function(ship) once("fire", ship) end)

-- An enemy's shot.
game.on("spawn", "play_enemy_fire", function(entity)
  if entity:has("enemy_shot") then once("enemy_fire", entity) end
end)

-- An explosion to suit what was destroyed.
game.on("destroyed", "play_explosion", function(target)
  if target:has("rock") then return once(shape.size(target) .. "_rock", target) end
  once(target:has("ship") and "ship_down" or target:has("boss") and "boss_down" or "enemy_down", target)
end)

-- A hit that is survived.
game.on("hurt", "play_hurt", function(target) once("hurt", target) end)

-- A ring off a shield or armour.
game.on("deflected", "play_deflect", function(target) once("deflect", target) end)

-- The shield's warning.
game.on("shield_low", "play_shield_low", function(ship) game.sound("shield_low", ship) end)

-- Into hyperspace.
game.on("jumped", "play_jump", function(ship) game.sound("jump", ship) end)

-- Out of hyperspace.
game.on("reentered", "play_reentry", function(ship) game.sound("appear", ship) end)

-- A new ship.
game.on("launched", "play_launch", function(ship) once("appear", ship) end)

-- An enemy's warning, or a boss's siren.
game.on("approaching", "play_warning", function(enemy) once(enemy:has("boss") and "siren" or "warning", enemy) end)

-- A pickup.
game.on("collected", "play_powerup", function(ship) game.sound("powerup", ship) end)

-- A chime that rises with the multiplier.
game.on("combo_rose", "play_combo", function(_, multiplier)
  game.sound("combo", { pitch = math.min(2, 0.75 + multiplier / 8) })
end)

-- An extra life.
game.on("life_gained", "play_extra_life", function() game.sound("extra_life") end)

-- The start of a wave.
game.on("wave_started", "play_wave_start", function() game.sound("wave_start") end)

-- The end of a wave.
game.on("wave_cleared", "play_wave_clear", function() game.sound("wave_clear") end)

-- Engines, shields and saucers hum for as long as they run.
game.on("late", "play_loops", function()
  for ship in game.each("ship") do
    local data = ship.data
    if (data.throttle or 0) > 0 then game.loop("thrust", ship) end
    if data.shielded and data.grace == 0 then game.loop("shield", ship) end
  end
  local saucer = game.first("saucer")
  if not (saucer and saucer.visible) then return end
  game.loop(saucer.data.size == "small" and "small_saucer" or "large_saucer", saucer)
end)
