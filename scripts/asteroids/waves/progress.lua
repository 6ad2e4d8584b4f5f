-- From one wave to the next. A wave lasts until its rocks, and whatever is tagged `wave_enemy`, are gone.
local waves = require "waves.current"

local tune = game.tunables("wave", {
  first = { default = 1, min = 1, max = 1000, integer = true, help = "The wave that a game starts on" },
  pause = { default = 2.8, min = 0, max = 30, help = "Seconds between waves" },
  grace = { default = 3, min = 0, max = 60, help = "Seconds that ships are shielded as a wave starts" },
})

local state = game.state { wave_thinned = false }

game.define("event", "wave_due", { help = "(number) The pause before this wave is over." })

-- Makes wave `number` the current one: chooses it, calls `wave`, and shields the ships.
game.rule("begin_wave", function(args)
  local number = args.number
  local name = game.call("choose_wave", { number = number })
  state.wave = { number = number, name = name, rocks = 0, started = game.time, surges = 0 }
  game.call("wave", { number = number })
  state.wave.rocks = game.count("rock")
  for enemy in game.each("enemy") do enemy:tag("wave_enemy") end
  for ship in game.each("ship") do game.call("grant_grace", { ship = ship, seconds = tune.grace }) end
  -- A wave that is only a boss has nothing to thin out first.
  local definition = waves.definition()
  state.wave_thinned = definition ~= nil and definition.boss ~= nil
  game.emit("wave_started", number)
end)

-- Begins with wave `wave.first`.
game.on("start", "first_wave", function()
  game.call("begin_wave", { number = tune.first })
end)

-- Begins the wave that was waited for.
game.on("wave_due", "next_wave", function(number)
  game.call("begin_wave", { number = number })
end)

---@return boolean
local function is_field_clear()
  return game.count("rock") == 0 and game.count("wave_enemy") == 0
end

-- Notes that the wave may be over. A field that was empty from the start stays as it is.
game.on("destroy", "thin_wave", function(entity)
  if entity:has("rock") or entity:has("wave_enemy") then state.wave_thinned = true end
end)

-- Notes that a reload may have ended the wave, since what a mod brought vanishes with it and is never destroyed.
game.on("reloaded", "recount_wave", function()
  local wave = waves.current()
  local had_something = wave.rocks > 0 or wave.boss_sent or wave.name and not waves.definition()
  if had_something and not wave.cleared and is_field_clear() then state.wave_thinned = true end
end)

---@param wave asteroids.Wave
local function clear(wave)
  wave.cleared = game.time
  for shot in game.each("enemy_shot") do shot:destroy() end
  game.emit("wave_cleared", wave.number)
  if tune.pause > 0 then
    game.after(tune.pause, "wave_due", wave.number + 1)
  else
    game.emit("wave_due", wave.number + 1)
  end
end

-- Once nothing is left, sends the wave's boss, or else ends the wave.
game.on("late", "end_wave", function()
  if not state.wave_thinned then return end
  state.wave_thinned = false
  local wave, definition = waves.current(), waves.definition()
  if wave.cleared or not is_field_clear() then return end
  if definition and definition.boss and not wave.boss_sent then
    wave.boss_sent = true
    if game.call("send_boss", { type = definition.boss }) then return end
  end
  clear(wave)
end)
