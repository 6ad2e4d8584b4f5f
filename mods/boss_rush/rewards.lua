-- Only bosses, speed and spare ships score, so nothing is gained by dragging a fight out.
local fights = require "fights"
local hud = require "lib:hud"
local players = require "asteroids:players"

local tune = game.tunables("boss_rush", {
  hit = { default = 20, min = 0, max = 100000, integer = true, help = "Points for hurting a boss, times the combo" },
  par = { default = 90, min = 0, max = 3600, help = "Seconds in which a fight's bonus runs out" },
  second = { default = 200, min = 0, max = 100000, integer = true, help = "The bonus for each second under par" },
  ship = { default = 3000, min = 0, max = 100000, integer = true, help = "Points for each ship left at the end" },
})

local MOST_FIGURES = 8

local state = game.state()

-- The quickest win, by the number of players.
local profile = game.profile { best = {} }

game.remove("rule", "asteroids:award_bonus")
game.remove("rule", "asteroids:earn_lives")

local rewards = {}

---What beating a boss in this time adds.
---@param seconds number
---@return integer
function rewards.bonus(seconds) return math.floor(math.max(0, tune.par - seconds) * tune.second / 10) * 10 end

game.wrap("asteroids:points", function(inner, args) return args.target:has("boss") and inner(args) or 0 end)

-- Every wound scores, so that a lost fight still counts for something.
game.on("asteroids:hurt", "pay_for_wound", function(target, by)
  local player = target:has("boss") and players.owner(by)
  if not player then return end
  local multiplier = game.call("asteroids:multiplier", { player = player }) or 1
  game.call("asteroids:award", { player = player, points = tune.hit * multiplier })
end)

-- Pays everyone the fight's bonus, and notes its time.
game.on("boss_beaten", "pay_bonus", function(number, seconds)
  for player = 1, #players.all() do
    game.call("asteroids:award", { player = player, points = rewards.bonus(seconds) })
  end
  if number > MOST_FIGURES then return end
  local name = fights.label(number):gsub("^(.)(%S*)", function(first, rest) return first .. rest:lower() end)
  game.figure(name, hud.clock(seconds, true))
end)

---@param title string?
---@param summary string
local function finish(title, summary)
  local scores = {}
  for index, player in ipairs(players.all()) do scores[index] = player.score end
  game.figure("Time", hud.clock(fights.total(), true))
  if profile.best[game.players] then game.figure("Quickest win", hud.clock(profile.best[game.players], true)) end
  game.finish { title = title, scores = scores, summary = summary }
end

-- Pays for the ships that are left, and ends the game as a win.
game.on("all_beaten", "win", function()
  if game.over then return end
  if not state.times[1] then
    return game.finish { title = "NO BOSSES", summary = "A mod removed them", ranked = false }
  end
  for number, player in ipairs(players.all()) do
    game.call("asteroids:award", { player = number, points = tune.ship * player.lives })
  end
  if not game.autopilot(1) then
    profile.best[game.players] = math.min(fights.total(), profile.best[game.players] or math.huge)
  end
  finish("VICTORY", "Won in " .. hud.clock(fights.total(), true))
end)

game.wrap("asteroids:respawn", function(inner, number)
  for _, player in ipairs(players.all()) do
    if player.lives > 0 then return inner(number) end
  end
  -- A last ship that took the last boss with it has still won.
  if #state.times < #fights.all() then finish(nil, ("%d of %d bosses"):format(#state.times, #fights.all())) end
end)

return rewards
