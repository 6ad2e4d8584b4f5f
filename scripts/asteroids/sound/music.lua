-- Which track plays, and how much of it. The scores are in tracks/.
local players = require "players"
local powerups = require "lib:powerups"
local spectacle = require "spectacle"
local waves = require "waves.current"

require "sound.tracks.title"
require "sound.tracks.drift"
require "sound.tracks.undertow"
require "sound.tracks.boss"

-- In the order that they enter. A track need not have them all, and any others that it has always play.
local LAYERS = { "pad", "bass", "kick", "snare", "hat", "arp", "lead" }
local FEWEST, MOST_BY_WAITING, FEWEST_FOR_BOSS = 2, 4, 6
local SECONDS_TO_A_LAYER = 12
local WAVES_TO_A_TRACK = 3
local PLAYLIST = { "asteroids:drift", "asteroids:undertow" }
local SLOW_TIME_CUTOFF, GAME_OVER_CUTOFF = 520, 900

game.about { title_music = function() return spectacle.is_whole_game() and "title" or nil end }

-- The full name of the track to play now, or nil for none, which brings back the heartbeat.
game.rule("track", function()
  if not game.call("spectacle") then return nil end
  if game.count("boss") > 0 and not game.over then return "asteroids:boss" end
  return PLAYLIST[math.max(0, waves.current().number - 1) // WAVES_TO_A_TRACK % #PLAYLIST + 1]
end)

---@return number share How near the best player's multiplier is to the highest, 0 to 1.
local function combo_share()
  local best = 1
  for number in ipairs(players.all()) do
    best = math.max(best, game.call("multiplier", { player = number }) or 1)
  end
  return math.min(1, (best - 1) / math.max(1, game.get("combo.max") - 1))
end

-- How many layers play, of pad, bass, kick, snare, hat, arp and lead. The combo brings them all in; time alone brings
-- the drums, and a boss all but the lead.
game.rule("music_layers", function()
  if game.over then return FEWEST end
  local wave = waves.current()
  local waited = (game.time - wave.started) // SECONDS_TO_A_LAYER + (wave.number > 1 and 1 or 0)
  local least = game.count("boss") > 0 and FEWEST_FOR_BOSS or math.min(FEWEST + waited, MOST_BY_WAITING)
  return least + math.ceil(combo_share() * (#LAYERS - least))
end)

---@param track MusicDefinition
---@return table<string, boolean>?
local function silent_layers(track)
  if track.file or not track.layers then return nil end
  local count, silent, silenced = game.call("music_layers") or #LAYERS, {}, 0
  for index, name in ipairs(LAYERS) do
    if index > count and track.layers[name] then silent[name], silenced = false, silenced + 1 end
  end
  -- A track of nothing but late layers plays whole, rather than not at all.
  local total = 0
  for _ in pairs(track.layers) do total = total + 1 end
  return silenced > 0 and silenced < total and silent or nil
end

-- Plays what `track` and `music_layers` say, muffled in slow time.
game.on("tick", "play_music", function()
  local name = game.call("track")
  local track = name and game.definition("rubble:music", name)
  if not track then return game.music(false) end
  local lowpass = game.over and GAME_OVER_CUTOFF or powerups.anyone("asteroids:slow_time") and SLOW_TIME_CUTOFF
  game.music(name, { layers = silent_layers(track), lowpass = lowpass, fade = 1.5 })
end)
