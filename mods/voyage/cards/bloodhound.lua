local arms = require "voyage:arms"

game.define("card", "bloodhound", {
  label = "Bloodhound", family = "shot",
  text = "Your shots curve toward whatever is near.",
  icon = { { -8, 9, -8, 1, -5, -4, 0, -5 }, { 5, -5, 4 }, { 5, -5, 0.6 } },
  fired = function(_, shot)
    arms.guide(shot, 3)
    shot.color = "#b8ffd2"
  end,
})
