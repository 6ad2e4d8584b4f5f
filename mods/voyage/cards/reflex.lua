game.define("card", "reflex", {
  label = "Reflex", family = "shield",
  text = "A nearly full shield raises itself against a fatal blow, and is emptied.",
  icon = { { 0, 0, 9 }, { 0, -5, 0, 2 }, { 0, 5, 0.7 } },
  saves = function(ship)
    if (ship.data.shield_energy or 1) < 0.95 then return false end
    ship.data.shield_energy = 0
    return true
  end,
})
