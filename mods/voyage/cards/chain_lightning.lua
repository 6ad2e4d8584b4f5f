local arms = require "voyage:arms"

game.define("card", "chain_lightning", {
  label = "Chain lightning", family = "shot",
  text = "One hit in three arcs on through three more things.",
  icon = { { 4, -10, -5, 1, 0, 1, -4, 10, 6, -2, 1, -2, 4, -10 } },
  hit = function(ship, _, target)
    if math.random(3) > 1 then return end
    local from, chain = target, arms.foes(target, 170)
    for link = 1, math.min(3, #chain) do
      arms.zap(ship, from, chain[link], 1)
      from = chain[link]
    end
  end,
})
