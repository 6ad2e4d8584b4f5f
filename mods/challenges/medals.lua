-- What results earn, and what is kept of them.
local kind = require "kind"

-- By the number of players and then a challenge's full name: its best result, and its best medal from 1 to 3.
local profile = game.profile { best = { {}, {} }, medals = { {}, {} } }

local state = game.state { attempts = 0, won = 0 }

game.define("sound", "medal", {
  wave = "triangle", notes = { 392, 523, 659, 784, 1047, 1047 }, duration = 0.7, decay = 0.6, volume = 0.4,
})
game.define("sound", "no_medal", { wave = "triangle", notes = { 330, 294, 220 }, duration = 0.5, volume = 0.3 })

local medals = {}

medals.NAMES = { "Bronze", "Silver", "Gold" }
medals.COLORS = { "#e0915a", "#cfdcec", "#ffd84d" }

---@param challenge table
---@param result number?
---@return integer medal 0 for none, up to 3 for gold.
function medals.earned(challenge, result)
  for medal = 3, 1, -1 do
    if result and kind.matches(challenge, result, challenge.medals[medal]) then return medal end
  end
  return 0
end

---@param challenge table
---@return integer medal The best so far.
---@return number? result
function medals.held(challenge)
  return (profile.medals[game.players] or {})[challenge.id] or 0, (profile.best[game.players] or {})[challenge.id]
end

---@return integer[] counts How many challenges stand at bronze, at silver and at gold.
function medals.tally()
  local counts = { 0, 0, 0 }
  for _, challenge in ipairs(kind.all()) do
    local medal = medals.held(challenge)
    if counts[medal] then counts[medal] = counts[medal] + 1 end
  end
  return counts
end

---A result with its unit.
---@param challenge table
---@param result number
---@return string
function medals.text(challenge, result)
  if challenge.measure == "shots" then return ("%g SHOTS"):format(result) end
  if challenge.measure == "count" then return (("%g %s"):format(result, challenge.noun):gsub(" $", "")) end
  return ("%.1f S"):format(result)
end

---What the next medal takes.
---@param challenge table
---@param medal integer The one in hand.
---@return string? text Nil after gold.
function medals.next_needs(challenge, medal)
  if medal >= 3 then return nil end
  local mark = medals.text(challenge, challenge.medals[medal + 1])
  local bound = kind.less_is_better(challenge) and " OR LESS" or ""
  return ("%s NEEDS %s%s"):format(medals.NAMES[medal + 1]:upper(), mark, bound)
end

-- Keeps a person's medal and best result.
game.on("ended", "keep_result", function(challenge, attempt)
  local medal, held, best = medals.earned(challenge, attempt.result), medals.held(challenge)
  game.sound(medal > 0 and "medal" or "no_medal", { pitch = medal > 0 and 0.75 + medal / 8 or 1 })
  if attempt.flown then return end
  state.attempts, state.won = state.attempts + 1, state.won + math.max(0, medal - held)
  local seats = game.players
  profile.best[seats], profile.medals[seats] = profile.best[seats] or {}, profile.medals[seats] or {}
  if medal > held then profile.medals[seats][challenge.id] = medal end
  if attempt.result and not (best and kind.matches(challenge, best, attempt.result)) then
    profile.best[seats][challenge.id], attempt.is_record = attempt.result, best ~= nil
  end
end)

---Ends the game. The score is every medal held, so the high scores trace the collection as it grows.
function medals.finish()
  local counts, scores = medals.tally(), {}
  local total = counts[1] + 2 * counts[2] + 3 * counts[3]
  for player = 1, game.players do scores[player] = total end
  for medal = 3, 1, -1 do game.figure(medals.NAMES[medal], counts[medal]) end
  game.figure("New medals", state.won)
  game.figure("Attempts", state.attempts)
  local summary = ("%d of %d medals"):format(total, 3 * #kind.all())
  game.finish { title = "MEDALS", scores = scores, summary = summary, ranked = state.won > 0 }
end

return medals
