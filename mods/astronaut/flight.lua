-- The rocket moves only along its heading, and both its speed and its turning ease off.
local vector = require "lib:vector"

local tune = game.tunables("astronaut", {
  turn_grip = { default = 14, min = 1, max = 60, help = "How quickly a turn builds up while the key is held" },
  turn_ease = { default = 11, min = 1, max = 60, help = "The share of its turning lost each second after that" },
})

game.set("ship.turn_rate", 4)
game.set("ship.thrust", 420)
game.set("ship.drag", 1.2)

-- The default rule still does the turning, by an amount that now lags behind the keys. The velocity turns with it.
game.wrap("asteroids:turn_ship", function(inner, args)
  local ship, before = args.ship, args.ship.angle
  local rate = args.amount == 0 and tune.turn_ease or tune.turn_grip
  ship.data.turning = vector.lerp(ship.data.turning or 0, args.amount, rate * args.dt)
  inner { ship = ship, amount = ship.data.turning, dt = args.dt }
  ship.vx, ship.vy = vector.rotate(ship.vx, ship.vy, ship.angle - before)
end)

-- Whatever pushes it sideways, such as a bounce, is lost.
game.wrap("asteroids:move_ship", function(inner, args)
  local ship = args.ship
  inner(args)
  local forward = vector.rotate(ship.vx, ship.vy, -ship.angle)
  ship.vx, ship.vy = vector.polar(ship.angle, forward)
end)

-- The autopilot lets go early, by as far as the rocket will turn by itself.
game.wrap("asteroids:autopilot_turn", function(inner, args)
  local coast = (args.ship.data.turning or 0) * game.get("ship.turn_rate") * (1 / tune.turn_ease - game.dt)
  return inner { ship = args.ship, angle = args.angle - coast }
end)
