-- Whole flights by the autopilot. With 7 `SEEDS` it also prints the table that the medals are set from.
local attempt = require "attempt"
local kind = require "kind"
local medals = require "medals"

local SEEDS = 0

local function fly(t, challenge, options, clumsiness)
  t.set("challenges.clumsiness", clumsiness)
  t.restart(options)
  t.autopilot()
  t.step()
  attempt.begin(challenge.id)
  local _, now = attempt.current()
  t.step_until(function() return now.phase == "over" end, 60 * challenge.limit + 100)
  return now.result
end

-- A flight that fails counts as the worst.
local function median(t, challenge, clumsiness)
  local results = {}
  for seed = 1, SEEDS do results[seed] = fly(t, challenge, { seed = seed }, clumsiness) or math.huge end
  table.sort(results)
  return results[(#results + 1) // 2]
end

for _, challenge in ipairs(kind.all()) do
  test(challenge.label .. " can be flown to gold, and gives nothing for doing nothing", function(t)
    local result = fly(t, challenge, {}, 0)
    if SEEDS > 0 then
      print(challenge.label, result, median(t, challenge, 0.3), median(t, challenge, 0.6), median(t, challenge, 1))
    end
    t.equal(medals.earned(challenge, result), 3, tostring(result))
    t.equal(medals.held(challenge), 0, "the autopilot earns nothing")

    t.autopilot(false)
    attempt.begin(challenge.id)
    t.step(15)
    t.tap("left")
    local _, now = attempt.current()
    t.step_until(function() return now.phase == "over" end, 60 * challenge.limit + 100)
    t.equal(medals.earned(challenge, now.result), 0, tostring(now.result))
  end)

  test(challenge.label .. " can be finished by two", function(t)
    t.ok(medals.earned(challenge, fly(t, challenge, { players = 2 }, 0)) > 0)
  end)
end
