-- What things are worth. All score goes through `award`.
local players = require "players"
local shape = require "rocks.shape"
local tunable = require "lib:tunable"
local waves = require "waves.current"

local tune = game.tunables("score", {
  large = { default = 20, min = 0, max = 100000, integer = true, help = "Points for a large rock" },
  medium = { default = 50, min = 0, max = 100000, integer = true, help = "Points for a medium rock" },
  small = { default = 100, min = 0, max = 100000, integer = true, help = "Points for a small rock" },
  enemy = { default = 200, min = 0, max = 100000, integer = true, help = "For an enemy with no `data.points`" },
  bonus = { default = 200, min = 0, max = 100000, integer = true, help = "For each rock of a wave, times accuracy" },
})

-- What destroying `target` is worth to `player`, before any combo. `data.points` on the target overrides the table.
game.rule("points", function(args)
  local target = args.target
  local data = target.data
  if data.points then return tunable.number(data.points) end
  if not target:has("rock") then return target:has("enemy") and tune.enemy or 0 end
  local mineral = data.mineral and game.definition("mineral", data.mineral)
  return tune[shape.size(target)] * (mineral and mineral.worth or 1)
end)

-- Adds `points` to the score of `player`, a number from 1.
game.rule("award", function(args)
  local player = players.get(args.player or 1)
  if not player or game.over then return end
  local before = player.score
  player.score = before + args.points
  game.call("earn_lives", { player = player.number, from = before, to = player.score })
end)

-- Awards `player` the `points` for `target`, times their `multiplier`.
game.rule("reward", function(args)
  local target, player = args.target, args.player
  local points = game.call("points", { target = target, player = player }) or 0
  points = points * (game.call("multiplier", { player = player }) or 1)
  if points == 0 then return end
  game.call("award", { player = player, points = points })
  game.emit("scored", player, points, target)
end)

-- Pays each player for the wave, by the share of their shots that hit. It takes a hit for each rock to qualify.
game.on("wave_cleared", "award_bonus", function()
  local rocks = waves.current().rocks
  for number, player in ipairs(players.all()) do
    local accuracy = player.hits >= rocks and players.accuracy(player) or 0
    player.bonus = math.floor(tune.bonus * rocks * accuracy / 10) * 10
    if player.bonus > 0 then game.call("award", { player = number, points = player.bonus }) end
  end
end)
