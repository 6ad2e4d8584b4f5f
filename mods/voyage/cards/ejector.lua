local deck = require "voyage:deck"

game.define("card", "ejector", {
  label = "Ejector", family = "jump", unlock = 60,
  text = "A fatal blow throws you into hyperspace instead, once in three minutes.",
  icon = { { 0, -9, 8, 2, -8, 2, 0, -9 }, { -8, 7, 8, 7 } },
  saves = function(ship)
    local hand = deck.hand(ship.data.player)
    if game.time < (hand.ejector_ready or 0) then return false end
    hand.ejector_ready = game.time + 180
    game.call("asteroids:hyperspace", { ship = ship })
    return true
  end,
})
