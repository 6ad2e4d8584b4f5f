-- Plays whole games with the autopilot, and prints the tables of docs/balance.md.
-- From tests/: lua5.4 bench/balance.lua PATH/TO/rubble [SEEDS [--set NAME=VALUE]...]
local h = require "harness"

local SEEDS = math.tointeger(arg[2] or 100)
local LONGEST, STRETCH = 30 * 60, 60

local PROBE = [[
local players = require "asteroids:players"
local waves = require "asteroids:waves.current"

local state = game.state { ended = false }

local function say(what, detail)
  print(("balance %s %d %f %s"):format(what, waves.current().number, game.time, detail))
end

game.on("asteroids:wave_started", function() if not state.ended then say("began", "-") end end)
game.on("asteroids:destroyed", function(target, by)
  if target:has("ship") then say("lost", by and by.type or "hyperspace") end
end)
game.on("late", function()
  if state.ended or not game.over and game.tick < 60 * ]] .. LONGEST .. [[ then return end
  state.ended = true
  say("ended", players.get(1).score)
end)
]]

local games, waves, causes, unfinished = { seconds = {}, wave = {}, score = {} }, {}, {}, 0

-- Plays a stretch at a time, so as to stop soon after the game ends. Returns what the probe said.
local function run(seed)
  local log = ""
  for stretch = 1, LONGEST // STRETCH do
    local words = { "run", h.mod("probe", PROBE), "--autopilot", "--json", "--ticks", 60 * STRETCH, "--save", "saved" }
    local more = stretch == 1 and { "--seed", seed, table.unpack(arg, 3) } or { "--load", "saved" }
    table.move(more, 1, #more, #words + 1, words)
    log = log .. h.ok(table.unpack(words)).out
    if log:find "balance ended" then break end
  end
  return log
end

local function play(seed)
  local current, began
  for what, number, time, detail in run(seed):gmatch "balance (%a+) (%d+) (%S+) (%S+)" do
    number, time = tonumber(number), tonumber(time)
    if what == "lost" then
      waves[current].lost, causes[detail] = waves[current].lost + 1, (causes[detail] or 0) + 1
    elseif current then
      waves[current].seconds = waves[current].seconds + time - began
    end
    if what == "began" then
      current, began = number, time
      waves[current] = waves[current] or { games = 0, seconds = 0, lost = 0 }
      waves[current].games = waves[current].games + 1
    elseif what == "ended" then
      games.seconds[seed], games.wave[seed], games.score[seed] = time, current, tonumber(detail)
      unfinished = unfinished + (time >= LONGEST and 1 or 0)
    end
  end
end

local function report_games()
  print "| | Least | 10 % | Median | 90 % | Most |\n|---|---|---|---|---|---|"
  for _, row in ipairs { { "Seconds survived", "seconds" }, { "Wave reached", "wave" }, { "Score", "score" } } do
    local values, cells = games[row[2]], { row[1] }
    table.sort(values)
    for _, share in ipairs { 0, 0.1, 0.5, 0.9, 1 } do
      cells[#cells + 1] = ("%.0f"):format(values[math.max(1, math.ceil(share * #values))])
    end
    print("| " .. table.concat(cells, " | ") .. " |")
  end
  print(("\n%d of %d games were stopped at %d minutes.\n"):format(unfinished, SEEDS, LONGEST // 60))
end

local function report_waves()
  print "| Wave | Games | Mean seconds | Ships lost a game | Ships lost a minute |\n|---|---|---|---|---|"
  for number = 1, games.wave[SEEDS] do
    local wave = waves[number]
    if wave and wave.games >= SEEDS / 10 then
      print(("| %d | %d | %.0f | %.2f | %.2f |"):format(
        number, wave.games, wave.seconds / wave.games, wave.lost / wave.games, 60 * wave.lost / wave.seconds))
    end
  end
end

local function report_causes()
  local names = {}
  for name in pairs(causes) do names[#names + 1] = name end
  table.sort(names, function(a, b) return causes[a] > causes[b] or causes[a] == causes[b] and a < b end)
  print "\n| Lost to | Ships |\n|---|---|"
  for _, name in ipairs(names) do print(("| `%s` | %d |"):format(name:gsub("^asteroids:", ""), causes[name])) end
  print()
end

h.case(SEEDS .. " seeds", function()
  for seed = 1, SEEDS do play(seed) end
  report_games()
  report_waves()
  report_causes()
end)
h.finish()
