-- Each tick does a round of one topic, and folds the results into that topic's digest, which is state. When two
-- platforms print different digests, run both with --set numbers.show=TOPIC and compare what they print then.
local samples = require "samples"

local TOPICS = { "powers", "arithmetic", "library", "writing", "reading", "packing" }
local ROUNDS_BETWEEN_REPORTS = 20

local tune = game.tunables("numbers", { show = { default = "none", choices = { "none", table.unpack(TOPICS) } } })
local state = game.state { digests = {}, counts = {}, awkward = {} }

local topics = {}
for _, name in ipairs(TOPICS) do topics[name] = require("topics." .. name) end

local function fold(digest, text)
  for i = 1, #text do digest = (digest ~ text:byte(i)) * 0x100000001b3 end
  return digest
end

-- A float goes by its bits, so that no difference hides in the digits that are not printed.
local function exactly(...)
  local values = table.pack(...)
  for i = 1, values.n do
    local value = values[i]
    if math.type(value) == "float" then value = ("float:%016x"):format(("<i8"):unpack(("<d"):pack(value))) end
    values[i] = tostring(value)
  end
  return table.concat(values, " ")
end

local function escaped(text) return (text:gsub("[^ -~]", function(byte) return "\\" .. byte:byte() end)) end

-- A round is small, so that the watchdog lets an emulator finish it.
local function do_round(name, round)
  local digest, count = state.digests[name] or 0, state.counts[name] or 0
  -- An error counts as a result.
  local function try(label, operation, ...)
    local result = exactly(pcall(operation, ...))
    digest, count = fold(digest, result), count + 1
    if tune.show == name then print(escaped(("%s(%s) = %s"):format(label, exactly(...), result))) end
  end
  topics[name](try, samples.EDGES[round] or samples.any(), round)
  state.digests[name], state.counts[name] = digest, count
  if round % ROUNDS_BETWEEN_REPORTS == 0 then print(("%s: %d results fold to %016x"):format(name, count, digest)) end
end

game.on("start", function()
  for _, x in ipairs(samples.EDGES) do
    if x == x then table.insert(state.awkward, x) end -- State cannot hold a NaN.
  end
end)

game.on("tick", function() do_round(TOPICS[(game.tick - 1) % #TOPICS + 1], (game.tick - 1) // #TOPICS + 1) end)

game.on("reloaded", function() print "the mods were taken to have been edited" end)
