-- Ships are endless. Losing one costs time, the combo and any power-ups, and a crash earns nothing.
local players = require "asteroids:players"

game.set("lives.delay", 2)
game.set("ram.scores", false)
game.remove("rule", "asteroids:earn_lives")
game.remove("rule", "asteroids:draw_lives")

game.wrap("asteroids:lose_life", function(inner, entity)
  local player = entity:has("ship") and players.get(entity.data.player or 1)
  local lives = player and player.lives
  inner(entity)
  if not player or player.lives == lives then return end
  player.lives = lives
  if not game.over then game.figure("Ships lost", { plus = 1 }) end
end)

game.on("start", function() game.figure("Ships lost", 0) end)
