-- What is kept between runs. Every wave cleared counts toward the next unlock, win or lose.
local choose = require "lib:choose"

local tune = game.tunables("voyage", {
  unlock_all = { default = false, help = "Every hull and card is open" },
})

local profile = game.profile({ waves = 0, wins = 0, furthest = 0 }, { totals = { "waves", "wins" } })
local state = game.state { waves_before = 0 }

local progress = { profile = profile }

---Whether a card can be offered. What a run unlocks is for the next.
---@param card table
---@return boolean
function progress.is_open(card) return tune.unlock_all or card.unlock <= state.waves_before end

---The cards that this run has unlocked.
---@return table[]
function progress.earned()
  return choose.definitions("card", function(card)
    return card.unlock > state.waves_before and card.unlock <= profile.waves
  end)
end

---The next card to be unlocked; nil when there are no more.
---@return table?
function progress.next()
  local nearest
  for _, card in ipairs(choose.definitions("card")) do
    if card.unlock > profile.waves and (not nearest or card.unlock < nearest.unlock) then nearest = card end
  end
  return nearest
end

-- Notes what was open as the run began.
game.on("start", "note_unlocks", function() state.waves_before = profile.waves end)

-- Counts a wave toward the unlocks.
game.on("asteroids:wave_cleared", "count_wave", function(number)
  profile.waves, profile.furthest = profile.waves + 1, math.max(profile.furthest, number)
end)

return progress
