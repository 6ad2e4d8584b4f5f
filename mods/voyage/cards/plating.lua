local deck = require "voyage:deck"
local route = require "voyage:route"

game.define("card", "plating", {
  label = "Plating", family = "ship",
  text = "Armour takes one blow for you in each sector.",
  icon = { { 0, -10, 8, -6, 8, 3, 0, 10, -8, 3, -8, -6, 0, -10 }, { -8, -1, 8, -1 }, { 0, -10, 0, 10 } },
  take = function(player) deck.hand(player.number).plated = true end,
  wave = function(ship)
    if route.stop().step == 1 then deck.hand(ship.data.player).plated = true end
  end,
  saves = function(ship)
    local hand = deck.hand(ship.data.player)
    local plated = hand.plated
    hand.plated = nil
    return plated
  end,
  draw = function(ship)
    if deck.hand(ship.data.player).plated then game.draw.shape(ship, { scale = 1.35, color = "#ffe98a90" }) end
  end,
})
