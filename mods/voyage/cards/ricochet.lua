local arms = require "voyage:arms"
local steer = require "lib:steer"

game.define("card", "ricochet", {
  label = "Ricochet", family = "shot",
  text = "A shot that hits bounces on toward something else, once.",
  icon = { { -9, 8, -2, -6, 3, 5, 9, -7 }, { 5, -6, 9, -7, 10, -3 } },
  hit = function(_, shot, target)
    if shot.data.bounced then return end
    local other = arms.target(target, 320)
    arms.redirect(shot, other and steer.bearing(shot, other) or shot.angle + 2)
    shot.data.bounced, shot.data.passes, shot.life = true, (shot.data.passes or 0) + 1, 0.6
  end,
})
