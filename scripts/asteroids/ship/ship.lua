-- The ship, and how it flies.
local outline = require "lib:outline"
local steer = require "lib:steer"
local steering = require "ship.steering"
local draw = game.draw

local tune = game.tunables("ship", {
  thrust = { default = 460, min = 0, max = 5000, help = "Acceleration along the heading" },
  drag = { default = 0.8, min = 0, max = 20, help = "The share of its speed lost each second" },
  turn_rate = { default = 4.4, min = 0, max = 30, help = "Radians a second" },
})

game.define("entity", "ship", {
  help = "A player's ship; `data.player` says whose. It is tagged `away` while in hyperspace",
  tags = { "ship" },
  polygon = outline.mirror { 17, 0, -12, 11, -7, 0 },
  angle = -math.pi / 2,
  color = "#7fe3ff",
  fill = "#0b2433",
  line_width = 2,
  layer = 5,
  data = { player = 1, second_color = "#ffc46b" },
  draw = function(ship) game.call("draw_ship", { ship = ship }) end,
})

-- Draws `ship` about the origin, pointing right.
game.rule("draw_ship", function(args)
  local ship = args.ship
  local color = ship.data.shield_low and "#ff4545" or ship.color
  if ship.data.shield_low and game.players > 1 then
    -- Two red ships could not be told apart, so each keeps its outline and reddens inside.
    color = ship.color
    draw.shape(ship, { fill = "#740e0e" })
  else
    draw.shape(ship, { color = color })
  end
  -- A canopy for the first player and a bar for the second, so that colour is not the only difference.
  if ship.data.player == 1 then
    draw.line(0, 0, 6, 0, { color = color })
  else
    draw.line(-1, -6, -1, 6, { color = color })
  end
end)

-- Turns `ship` for `dt` seconds. `amount` runs from -1 (left) to 1 (right).
game.rule("turn_ship", function(args)
  args.ship.angle = args.ship.angle + args.amount * tune.turn_rate * args.dt
end)

-- Drives `ship` for `dt` seconds. `amount` is the throttle, 0 to 1.
game.rule("move_ship", function(args)
  local ship = args.ship
  ship.drag = game.definition("entity", ship.type).drag or tune.drag -- A mod may have patched the type.
  if args.amount > 0 then steer.push(ship, ship.angle, args.amount * tune.thrust * args.dt) end
end)

-- The rule pushes along the heading, so the ship faces another way for as long as it runs.
---@param ship Entity
---@param angle number
---@param throttle number
---@param dt number
local function move_toward(ship, angle, throttle, dt)
  local offset = angle - ship.angle
  if offset ~= 0 then ship.angle = angle end
  game.call("move_ship", { ship = ship, amount = throttle, dt = dt })
  if offset ~= 0 and ship.alive then ship.angle = ship.angle - offset end
end

-- Passes each player's controls to `turn_ship` and `move_ship`.
game.on("tick", "fly_ships", function(dt)
  for ship in game.each("ship") do
    local away = ship:has("away")
    local throttle = away and 0 or steering.throttle(ship)
    ship.data.throttle = throttle
    if not away then game.call("turn_ship", { ship = ship, amount = steering.turn(ship), dt = dt }) end
    if ship.alive then move_toward(ship, steering.thrust_angle(ship), throttle, dt) end
  end
end)
