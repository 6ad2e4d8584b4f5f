-- What the original does not have.
game.remove("rule", "asteroids:send_saucers")
game.remove("rule", "asteroids:send_enemy")
game.remove("rule", "asteroids:drop_powerup")
game.remove("rule", "asteroids:hyperspace")
game.remove("action", "hyperspace")
game.remove("rule", "asteroids:draw_stars")

-- Every wave is plain rocks, but for those that other mods add.
for _, wave in ipairs(game.defined("wave")) do
  if wave:match("^asteroids:") then game.remove("wave", wave) end
end

game.set("lives.every", 0)
game.set("combo.max", 1)
game.set("score.bonus", 0)
game.set("wave.pause", 0)
game.set("wave.grace", 0)
