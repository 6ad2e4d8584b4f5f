game.define("card", "reflex", {
  label = "Reflex", family = "shield",
  text = "A full shield raises itself against a fatal blow. It is then dead for two minutes.",
  icon = { { 0, 0, 9 }, { 0, -5, 0, 2 }, { 0, 5, 0.7 } },
  saves = function(ship)
    if (ship.data.shield_energy or 1) < 0.95 then return false end
    ship.data.shield_energy, ship.data.shield_dead_until = 0, game.time + 120
    return true
  end,
  tick = function(ship)
    if game.time < (ship.data.shield_dead_until or 0) then ship.data.shield_energy = 0 end
  end,
})
