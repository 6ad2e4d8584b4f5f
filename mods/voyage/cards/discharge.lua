local arms = require "voyage:arms"

game.define("card", "discharge", {
  label = "Discharge", family = "shield",
  text = "Dropping your shield sets off a blast. The longer it was up, the larger.",
  icon = { { 0, 0, 4 }, { 6, -4, 10, -7 }, { 6, 4, 10, 7 }, { -6, -4, -10, -7 }, { -6, 4, -10, 7 },
    { 0, -7, 0, -10 }, { 0, 7, 0, 10 } },
  tick = function(ship, dt)
    local held = ship.data.shield_held or 0
    ship.data.shield_held = ship.data.shielded and held + dt or 0
    if held < 0.15 or ship.data.shielded then return end
    arms.blast(ship, ship, math.min(340, 150 + 130 * held), 3, "#7fe3ff")
  end,
})
