local arms = require "voyage:arms"
local steer = require "lib:steer"

game.define("card", "boomerang", {
  label = "Boomerang", family = "shot",
  text = "Shots that miss fly back to you, twice as strong.",
  icon = { { -9, 6, 0, -8, 9, 6, 6, 7, 0, -1, -6, 7, -9, 6 } },
  missed = function(ship, shot)
    if shot.data.returning then return end
    local back = arms.shot(ship, steer.bearing(shot, ship), shot, 2)
    if back then back.data.returning, back.color = true, "#ffd9a0" end
  end,
})
