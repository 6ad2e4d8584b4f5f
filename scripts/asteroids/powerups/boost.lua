-- A stronger engine and a bow wave: at speed, the ship smashes through what it hits.
local powerups = require "lib:powerups"
local steer = require "lib:steer"

local tune = game.tunables("powerup", {
  boost_thrust = { default = 1.7, min = 1, max = 10, help = "Boost: how many times stronger the engine is" },
  boost_ram_speed = { default = 120, min = 0, max = 2000, help = "Boost: the speed at which the bow wave forms" },
})

local COLOR = "#c6ff4d"

local boost = game.define("powerup", "boost", {
  label = "BOOST RAM",
  color = COLOR,
  icon = { -6, 7, 0, 1, 6, 7, 6, 0, 0, -7, -6, 0, -6, 7 },
  duration = 9,
  -- It may run out in the middle of a charge.
  stop = function(ship) game.call("grant_grace", { ship = ship, seconds = 1.5 }) end,
})

---@param ship Entity
---@return boolean
local function charging(ship)
  return powerups.active(ship, boost) and steer.speed(ship) >= tune.boost_ram_speed
end

game.wrap("move_ship", function(inner, args)
  if powerups.active(args.ship, boost) then args.amount = args.amount * tune.boost_thrust end
  return inner(args)
end)

game.wrap("protected", function(inner, args)
  return inner(args) or charging(args.target)
end)

game.wrap("ram", function(inner, args)
  local ship, other = args.ship, args.other
  if not charging(ship) then return inner(args) end
  game.call("damage", { target = other, by = ship, amount = 2 })
  if ship.alive and other.alive then game.bounce(ship, other) end
end)

-- Draws the bow wave of each ship that is fast enough to ram.
game.on("draw", "draw_bow_waves", function()
  for ship in game.each("ship") do
    if ship.visible and charging(ship) then
      local course = steer.course(ship)
      game.draw.arc(ship.x, ship.y, 26, course - 1.4, course + 1.4, { color = COLOR, width = 3, blend = "add" })
      game.draw.arc(ship.x, ship.y, 32, course - 0.7, course + 0.7, { color = "#f4ffd9", blend = "add" })
    end
  end
end)
