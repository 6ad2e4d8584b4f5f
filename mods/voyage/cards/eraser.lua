game.define("card", "eraser", {
  label = "Eraser", family = "shot",
  text = "Your shots wipe out the enemy's as they pass.",
  icon = { { 0, -6, 4, 0, 0, 6, -4, 0, 0, -6 }, { -9, -9, 9, 9 }, { -9, 9, 9, -9 } },
  tick = function(ship)
    for theirs in game.each("enemy_shot") do
      local ours = game.nearest("bullet", theirs, 26)
      if ours and ours.data.player == ship.data.player then
        game.burst("asteroids:sparks", { x = theirs.x, y = theirs.y, count = 5, scale = 0.4 })
        theirs:destroy()
      end
    end
  end,
})
