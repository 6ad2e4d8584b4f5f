local arms = require "voyage:arms"

game.define("card", "wildfire", {
  label = "Wildfire", family = "shot",
  text = "What survives your shot catches fire, and takes three more damage.",
  icon = { { 0, -10, 2, -3, 5, -5, 7, 3, 4, 9, -4, 9, -7, 3, -3, -3, 0, -10 },
    { 0, 2, 2, 6, -2, 6, 0, 2 } },
  hit = function(ship, _, target)
    if game.time < (target.data.burns_until or 0) then return end
    target.data.burns_until = game.time + 1.2
    for flame = 1, 3 do game.after(0.4 * flame, "scorched", target, ship) end
  end,
})

game.on("scorched", function(target, ship)
  game.burst("asteroids:fire", { x = target.x, y = target.y, count = 5, scale = 0.6 })
  arms.hurt(ship, target, 1)
end)
