local arms = require "voyage:arms"
local deck = require "voyage:deck"

game.define("card", "vengeance", {
  label = "Vengeance", family = "ship",
  text = "A lost ship goes up in a vast blast, and you do a fifth more damage for good.",
  icon = { { -6, 3, -8, -3, -4, -9, 4, -9, 8, -3, 6, 3, 4, 4, 4, 9, -4, 9, -4, 4, -6, 3 },
    { -3, -2, 1.6 }, { 3, -2, 1.6 } },
  lost = function(ship)
    local hand = deck.hand(ship.data.player)
    hand.grudges = (hand.grudges or 0) + 1
    arms.blast(ship, ship, 600, 10, "#ff5c5c")
  end,
  power = function(ship) return 1 + 0.2 * (deck.hand(ship.data.player).grudges or 0) end,
})
