-- Has the autopilot play whole voyages, and prints how they went.
--
--   lua5.4 tools/voyage_balance.lua PATH/TO/rubble SEEDS [DIFFICULTY...] [--from SEED] [--trials] [--set NAME=VALUE]...
--
-- The autopilot drafts at random, so runs that took a card compare fairly with runs that were offered it and did not.
-- That takes many seeds. `--trials` is quicker: it flies a minute of one wave with each card alone, and with none.
local LONGEST, TRIAL = 40 * 3600, 3600 -- Ticks.

local PROBE = [[
local deck = require "voyage:deck"
local players = require "asteroids:players"
local waves = require "asteroids:waves.current"

local tune = game.tunables("probe", { trial = { default = -1, min = -1, max = 1000, integer = true } })

local function say(what, detail)
  print(("balance %s %d %f %s"):format(what, waves.current().number, game.time, detail))
end

game.on("asteroids:wave_started", function() say("began", "-") end)
game.on("voyage:offered", function(_, cards) say("offered", table.concat(cards, ",")) end)
game.on("voyage:card_taken", function(_, card) say("took", card) end)
game.on("voyage:won", function() say("won", "-") end)
game.on("asteroids:destroyed", function(target, by)
  if target:has("ship") then say("lost", by and by.type or "hyperspace") end
  if tune.trial >= 0 and players.owner(by) then say("killed", "-") end
end)
game.on("rubble:finished", function()
  say("ended", players.get(1).score)
  game.freeze(true)
end)
game.on("start", function() say("cards", table.concat(game.defined "card", ",")) end)
game.wrap("voyage:draft", function(inner, number)
  if tune.trial < 0 then return inner(number) end
  local card = game.defined("card")[tune.trial]
  local is_hull = card and deck.card(card).family == "hull"
  if not is_hull then game.call("voyage:give", { player = 1, card = "voyage:dart" }) end
  if card then game.call("voyage:give", { player = 1, card = card }) end
end)
]]

local rubble, seeds = arg[1], math.tointeger(tonumber(arg[2] or ""))
local difficulties, extra, first, trials = {}, {}, 1, false
local at = 3
while arg[at] do
  local word = arg[at]
  if word == "--from" or word == "--set" then at = at + 1 end
  if word == "--from" then first = math.tointeger(tonumber(arg[at] or "")) or 0 end
  if word == "--set" then extra[#extra + 1] = arg[at] or "" end
  trials = trials or word == "--trials"
  if word ~= "--from" and word ~= "--set" and word ~= "--trials" then difficulties[#difficulties + 1] = word end
  at = at + 1
end
if not (rubble and seeds and seeds > 0 and first > 0) then
  io.stderr:write "usage: voyage_balance.lua RUBBLE SEEDS [DIFFICULTY...] [--from SEED] [--trials] [--set NAME=VALUE]\n"
  os.exit(2)
end
if not difficulties[1] then difficulties = trials and { "normal" } or { "easy", "normal", "hard" } end

local function quoted(word) return "'" .. tostring(word):gsub("'", "'\\''") .. "'" end

local folder = os.tmpname()
os.remove(folder)
assert(os.execute("mkdir " .. quoted(folder)))
local FILES = {
  ["init.lua"] = PROBE,
  ["mod.lua"] = 'return { id = "probe", name = "Probe", version = "1.0.0", api = 1, '
    .. 'depends = { "asteroids", "voyage" } }',
}
for name, text in pairs(FILES) do assert(io.open(folder .. "/" .. name, "w")):write(text):close() end

local function clean_up()
  for name in pairs(FILES) do os.remove(folder .. "/" .. name) end
  os.remove(folder)
end

-- Plays one game, and gathers what the probe said.
local function play(seed, ticks, settings)
  local words = { quoted(rubble), "run voyage", quoted(folder), "--autopilot --seed", seed, "--ticks", ticks }
  for _, list in ipairs { { "voyage.unlock_all=true" }, settings, extra } do
    for _, setting in ipairs(list) do words[#words + 1] = "--set " .. quoted(setting) end
  end
  local pipe = assert(io.popen(table.concat(words, " ") .. " 2>&1"))
  local log = pipe:read "a"
  if not pipe:close() then
    clean_up()
    error(("seed %d failed:\n%s"):format(seed, log:gsub("[^\n]*balance [^\n]*\n", "")), 0)
  end
  local run = { seed = seed, began = {}, offers = {}, took = {}, losses = {}, kills = 0, cards = {} }
  for what, wave, time, detail in log:gmatch "balance (%a+) (%d+) (%S+) (%S+)" do
    wave, time = assert(tonumber(wave)), tonumber(time)
    run.wave, run.seconds, run.won = wave, time, run.won or what == "won"
    if what == "began" then run.began[wave] = time end
    if what == "offered" then run.offers[#run.offers + 1] = { wave = wave, cards = detail } end
    if what == "took" then run.took[detail] = wave end
    if what == "lost" then run.losses[#run.losses + 1] = { wave = wave, cause = detail } end
    if what == "killed" then run.kills = run.kills + 1 end
    if what == "ended" then run.score = tonumber(detail) end
    for card in (what == "cards" and detail or ""):gmatch "[^,]+" do run.cards[#run.cards + 1] = card end
  end
  return run
end

local function row(...) print("| " .. table.concat({ ... }, " | ") .. " |") end

local function heading(...)
  print()
  row(...)
  print(("|---"):rep(select("#", ...)) .. "|")
end

-- The mean of a list, and the square of its standard error.
local function mean(values)
  local sum, squares, count = 0, 0, #values
  for _, value in ipairs(values) do sum = sum + value end
  for _, value in ipairs(values) do squares = squares + (value - sum / count) ^ 2 end
  return sum / math.max(1, count), count > 1 and squares / (count - 1) / count or math.huge
end

local function spread(values)
  table.sort(values)
  if not values[1] then return "-" end
  return ("%.1f (%.1f to %.1f)"):format(values[(#values + 1) // 2], values[1], values[#values])
end

local function report_waves(runs)
  heading("Wave", "Runs", "Mean seconds", "Ships lost a run")
  for wave = 1, math.huge do
    local seconds, lost = {}, 0
    for _, run in ipairs(runs) do
      if run.began[wave] then seconds[#seconds + 1] = (run.began[wave + 1] or run.seconds) - run.began[wave] end
      for _, loss in ipairs(run.losses) do lost = lost + (loss.wave == wave and 1 or 0) end
    end
    if not seconds[1] then return end
    row(wave, #seconds, ("%.0f"):format((mean(seconds))), ("%.2f"):format(lost / #seconds))
  end
end

-- An offer's outcome is how far its run got, with a win one wave more, less the mean for offers at that wave.
local function report_cards(runs)
  local by_wave, taken, passed = {}, {}, {}
  local function reached(run) return run.wave + (run.won and 1 or 0) end
  for _, run in ipairs(runs) do
    for _, offer in ipairs(run.offers) do
      by_wave[offer.wave] = by_wave[offer.wave] or {}
      table.insert(by_wave[offer.wave], reached(run))
    end
  end
  for _, card in ipairs(runs[1].cards) do taken[card], passed[card] = {}, {} end
  for _, run in ipairs(runs) do
    for _, offer in ipairs(run.offers) do
      for card in offer.cards:gmatch "[^,]+" do
        table.insert((run.took[card] == offer.wave and taken or passed)[card], reached(run) - mean(by_wave[offer.wave]))
      end
    end
  end
  heading("Card", "Runs that held it", "Of them won", "Waves gained by taking it", "Standard error")
  for _, card in ipairs(runs[1].cards) do
    local held, won = 0, 0
    for _, run in ipairs(runs) do
      if run.took[card] then held, won = held + 1, won + (run.won and 1 or 0) end
    end
    local with, with_error = mean(taken[card])
    local without, without_error = mean(passed[card])
    local error = math.sqrt(with_error + without_error)
    local gain = error < math.huge and ("%+.1f | %.1f"):format(with - without, error) or "- | -"
    row(card, held, won, gain)
  end
end

local function report_voyages(difficulty)
  local runs, reached, minutes, winning = {}, {}, {}, {}
  for seed = first, first + seeds - 1 do
    local run = play(seed, LONGEST, { "voyage.difficulty=" .. difficulty })
    runs[#runs + 1], reached[#runs + 1], minutes[#runs + 1] = run, run.wave, run.seconds / 60
    winning[#winning + 1] = run.won and run.seconds / 60 or nil
    local losses = {}
    for index, loss in ipairs(run.losses) do losses[index] = loss.wave .. loss.cause:gsub("^.*:", ":") end
    io.stderr:write(("%s %d: %s wave %d, %.1f minutes, score %s, lost %s\n"):format(difficulty, seed,
      run.won and "won at" or run.score and "lost at" or "stopped at", run.wave, run.seconds / 60, run.score,
      table.concat(losses, " ")))
  end
  heading("Difficulty", "Won", "Minutes to win", "Minutes, all runs", "Wave reached")
  row(difficulty, ("%d of %d"):format(#winning, seeds), spread(winning), spread(minutes), spread(reached))
  report_waves(runs)
  report_cards(runs)
end

local function report_trials(difficulty)
  local cards = play(1, 1, {}).cards
  heading("Card", "Destroyed in a minute", "Standard error", "Ships lost")
  for index = 0, #cards do
    local kills, losses = {}, {}
    for seed = first, first + seeds - 1 do
      local run = play(seed, TRIAL, { "voyage.difficulty=" .. difficulty, "probe.trial=" .. index, "wave.first=5",
        "voyage.wave_time=300", "lives.start=99" })
      kills[#kills + 1], losses[#losses + 1] = run.kills, #run.losses
    end
    local killed, variance = mean(kills)
    row(cards[index] or "none", ("%.0f | %.0f | %.1f"):format(killed, variance ^ 0.5, (mean(losses))))
  end
end

for _, difficulty in ipairs(difficulties) do (trials and report_trials or report_voyages)(difficulty) end
clean_up()
