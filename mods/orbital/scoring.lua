-- Points, the chain of quick kills that multiplies them, and the end of the game.
local tune = game.tunables("score", {
  throw = { default = 2, min = 1, max = 20, integer = true, help = "Multiplies the points for a kill by a throw" },
  chain_time = { default = 2.5, min = 0.1, max = 30, help = "Seconds in which the next kill adds to the chain" },
  chain_max = { default = 8, min = 1, max = 100, integer = true, help = "The most that a chain multiplies by" },
  wave = { default = 500, min = 0, max = 100000, integer = true, help = "Clearing wave n earns n times this" },
})

local state = game.state { score = 0, chain = 0, chain_ends = 0 }

-- The points for destroying `enemy`; `thrown` says that a throw did it.
game.rule("points", function(args)
  return (args.enemy.data.points or 0) * state.chain * (args.thrown and tune.throw or 1)
end)

-- Each enemy destroyed lengthens the chain and earns points.
game.on("destroyed", "score_kill", function(enemy, by)
  if game.over or not enemy:has("enemy") then return end
  state.chain, state.chain_ends = math.min(tune.chain_max, state.chain + 1), game.time + tune.chain_time
  local thrown = enemy:has("flung") or by ~= nil and by:has("flung")
  local points = game.call("points", { enemy = enemy, thrown = thrown }) or 0
  state.score = state.score + points
  game.emit("scored", enemy, points, thrown)
end)

-- The chain breaks when its time is up.
game.on("tick", "break_chain", function()
  if game.time >= state.chain_ends then state.chain = 0 end
end)

-- A cleared wave earns a bonus.
game.on("wave_cleared", "score_wave", function(number) state.score = state.score + number * tune.wave end)

-- The game ends with the sun.
game.on("destroyed", "end_game", function(ball)
  if ball:has("sun") then game.finish { scores = { state.score }, summary = "Wave " .. state.wave.number } end
end)
