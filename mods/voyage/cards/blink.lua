local arms = require "voyage:arms"
local vector = require "lib:vector"

game.define("card", "blink", {
  label = "Blink", family = "jump",
  text = "Hyperspace is a dash straight ahead that cuts all in its path, and is ready in two seconds.",
  icon = { { -10, 0, -7, 0 }, { -4, 0, -1, 0 }, { 2, -6, 10, 0, 2, 6, 4, 0, 2, -6 } },
  jumped = function(ship)
    local x, y = vector.polar(ship.angle, 280)
    arms.beam(ship, 280, 8, "#c58bff")
    ship.data.blink = { x = ship.x + x, y = ship.y + y }
  end,
  reentered = function(ship) ship.data.next_jump = game.time + 2 end,
})

game.wrap("asteroids:hyperspace", function(inner, args)
  inner(args)
  local ship, to = args.ship, args.ship.data.blink
  if to and ship.alive then ship.x, ship.y, ship.data.blink = to.x, to.y, nil end
end)
