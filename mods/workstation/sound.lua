-- Every sound is a sampled file, and one switch silences them all.
local tune = game.tunables("workstation", {
  sound = { default = true, help = "Plays the sampled sounds" },
})

-- The default game's cues stay. Each of its sounds gets a file and a volume here, or is removed.
local SAMPLES = {
  fire = { "fire.wav", 0.25 },
  thrust = { "thrust.wav", 0.35 },
  shield = { "shield.wav", 0.15 },
  deflect = { "bell.wav", 0.2 },
  shield_low = { "bell.wav", 0.4 },
  wave_clear = { "chime.wav", 0.4 },
  extra_life = { "chime.wav", 0.5 },
  jump = { "warp.aiff", 0.3 },
  appear = { "warp.aiff", 0.2 },
  large_rock = { "rock.aiff", 0.8 },
  medium_rock = { "rock.aiff", 0.55 },
  small_rock = { "rock.aiff", 0.35 },
  ship_down = { "ship.aiff", 0.9 },
}

for _, name in ipairs(game.defined("sound")) do
  local own = name:match("^asteroids:(.*)")
  local sample = own and SAMPLES[own]
  if sample then
    game.patch("sound", name, { file = "sounds/" .. sample[1], volume = sample[2] })
  elseif own then
    game.remove("sound", name)
  end
end

game.define("sound", "hum", { file = "sounds/hum.aiff", volume = 0.12, help = "The machine room, always there" })

-- A loop lasts for as long as it is asked for on every tick.
game.on("late", "play_hum", function()
  game.loop("hum")
end)

-- The rules that make sounds are all named play_something.
for _, name in ipairs(game.defined("rule")) do
  if name:find(":play_", 1, true) then
    game.wrap(name, function(inner, ...)
      if tune.sound then return inner(...) end
    end)
  end
end
