local pilot = require "pilot"

game.define("challenges:challenge", "duel", {
  label = "Duel", order = 15, lively = true,
  text = "One ship against the mothership, with nothing to hide behind.",
  ship = { x = 320, y = 420, angle = 0 },
  goal = 1, medals = { 60, 20, 12 }, limit = 75,
  start = function()
    game.call("asteroids:send_enemy", { type = "asteroids:mothership", x = 780, y = 380, warning = 0 })
  end,
  destroyed = function(run, target)
    if target:has("boss") then run.count = 1 end
  end,
  pilot = function(_, ship)
    pilot.guard(ship, "enemy_shot")
    pilot.guard(ship, "enemy")
    pilot.shoot(ship, game.nearest("asteroids:wasp", ship, 170) or game.first("boss"))
  end,
})
