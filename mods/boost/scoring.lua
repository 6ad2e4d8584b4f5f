-- Points, the streak of saves that multiplies them, and the end of the game. Two players share one streak.
local tune = game.tunables("score", {
  streak = { default = 6, min = 1, max = 100, integer = true, help = "Saves in a row for each step of the multiplier" },
  most = { default = 8, min = 1, max = 100, integer = true, help = "The highest multiplier" },
  boosted = { default = 2, min = 1, max = 20, integer = true, help = "Multiplies a save made while boosting" },
  carom = { default = 3, min = 1, max = 20, integer = true, help = "Multiplies a ball turned by another ball" },
})

local state = game.state { scores = {}, streak = 0 }

---@class boost.scoring
local scoring = {}

---@return integer
function scoring.multiplier()
  return math.min(tune.most, 1 + state.streak // tune.streak)
end

-- Gives each player a score of nothing.
game.on("start", "zero_scores", function()
  for player = 1, game.players do state.scores[player] = 0 end
end)

-- The points for returning `ball`. `by` is the paddle or ball that did it, and may be nil.
game.rule("points", function(args)
  local by = args.by
  local style = by and (by:has("ball") and tune.carom or by.data.boosting and tune.boosted) or 1
  return (args.ball.data.points or 0) * style * scoring.multiplier()
end)

-- Each ball returned earns points and lengthens the streak.
game.on("returned", "score_return", function(ball, player, by)
  if game.over then return end
  local points = game.call("points", { ball = ball, by = by }) or 0
  state.scores[player], state.streak = state.scores[player] + points, state.streak + 1
  game.emit("scored", player, points, ball)
end)

local function end_streak() state.streak = 0 end

-- A crack ends the streak.
game.on("cracked", "end_streak_on_crack", end_streak)

-- So does a break.
game.on("broke", "end_streak_on_break", end_streak)

-- The game ends with the wall.
game.on("collapsed", "end_game", function() game.finish { scores = state.scores, summary = "Wave " .. state.wave } end)

return scoring
