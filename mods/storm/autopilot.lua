-- Keeps to the eye, shoots what is nearest, and lets the lightning go as soon as it is charged.
local autopilot = require "asteroids:autopilot"
local eye = require "eye"
local lightning = require "lightning"
local players = require "asteroids:players"
local steer = require "lib:steer"
local vector = require "lib:vector"

game.replace("asteroids:fly_autopilot", function(player)
  local ship = players.ship(player)
  if not ship then return end
  game.press("fire")
  if lightning.charge(player) == 1 and game.tick % 2 == 0 then game.press("hyperspace") end

  local boulder, gap = game.nearest("asteroids:rock", ship, 260)
  if boulder and gap < boulder.radius + 45 then game.press("shield") end
  -- From where it will have drifted to, to where the eye will be.
  local dx, dy = game.offset({ x = ship.x + ship.vx, y = ship.y + ship.vy }, eye.place(1))
  local target = boulder or game.nearest("storm:stray", ship, 150) or game.nearest("rock", ship)
  if not boulder and vector.length(dx, dy) > 0.4 * eye.radius() then
    if autopilot.turn_to(ship, math.atan(dy, dx)) < 0.4 then game.press("thrust") end
  elseif target then
    autopilot.turn_to(ship, (steer.intercept(ship, target, game.get("bullet.speed"), ship.vx, ship.vy)))
  end
end)
