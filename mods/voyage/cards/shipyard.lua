local players = require "asteroids:players"

game.define("card", "shipyard", {
  label = "Shipyard", family = "ship",
  text = "One more ship now, and another for each boss that you destroy.",
  icon = { { -3, -6, 3, 8, -3, 5, -9, 8, -3, -6 }, { 6, -10, 6, -2 }, { 2, -6, 10, -6 } },
  take = function(player) player.lives = player.lives + 1 end,
  kill = function(ship, target)
    if not target:has("boss") then return end
    local player = players.get(ship.data.player)
    player.lives = player.lives + 1
    game.emit("asteroids:life_gained", player.number)
  end,
})
