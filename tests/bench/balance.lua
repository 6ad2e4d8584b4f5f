-- Plays whole games with the autopilot, and prints the tables of docs/balance.md.
-- From tests/: lua5.4 bench/balance.lua PATH/TO/rubble [SEEDS [TUNABLE=VALUE...]]
local h = require "harness"

local SEEDS = math.tointeger(arg[2] or 100)
local LONGEST = 30 * 60

local PROBE = [[
local waves = require "asteroids:waves.current"

local function say(what, detail)
  print(("balance %s %d %f %s"):format(what, waves.current().number, game.time, detail))
end

game.on("asteroids:wave_started", function() say("began", "-") end)
game.on("asteroids:destroyed", function(target, by)
  if target:has("ship") then say("lost", by and by.type or "hyperspace") end
end)
]]

-- A test, because it can stop at the end of the game.
local GAME = [[
local players = require "asteroids:players"

test("play", function(t)
  for name, value in pairs { %s } do t.set(name, value) end
  print("balance seed")
  t.restart { seed = %d }
  t.autopilot()
  while not game.over and game.time < %d do t.step(60) end
  print(("balance ended %%s %%f %%s"):format(game.over and 1 or 0, game.time, players.get(1).score))
end)
]]

local settings = {}
for index = 3, #arg do settings[#settings + 1] = ("[%q] = %s"):format(assert(arg[index]:match "^(.-)=(.+)$")) end

local games, waves, causes, unfinished = { seconds = {}, wave = {}, score = {} }, {}, {}, 0

local function play(seed)
  local probe = h.mod("probe", {
    ["init.lua"] = PROBE,
    ["tests/play_test.lua"] = GAME:format(table.concat(settings, ", "), seed, LONGEST),
  })
  local log = h.ok("test", probe).out:match "balance seed(.*)"
  local current, began
  for what, number, time, detail in log:gmatch "balance (%a+) (%d+) (%S+) (%S+)" do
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
      unfinished = unfinished + 1 - number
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
