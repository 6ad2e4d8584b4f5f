local deck = require "voyage:deck"

game.define("card", "blood_price", {
  label = "Blood price", family = "bargain",
  text = "Give up a spare ship, if you have one. Take two more cards now.",
  icon = { { -9, -5, -1, -7, 2, 6, -6, 8, -9, -5 }, { 2, -8, 9, -6, 6, 7, 4, 6 } },
  take = function(player)
    local hand = deck.hand(player.number)
    player.lives, hand.owed = player.lives - (player.lives > 1 and 1 or 0), hand.owed + 2
  end,
})
