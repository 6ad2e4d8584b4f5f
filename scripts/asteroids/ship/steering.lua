-- The ways to fly that a player may choose under Options, and auto-fire. The autopilot always turns and thrusts.
local camera = require "lib:camera"
local players = require "players"
local vector = require "lib:vector"

local EASE = 0.25 -- Radians from its aim within which a ship turns more gently.
local DEAD_SPOT = 12 -- A pointer this near the ship gives no direction.
local FIRING_TILT = 0.4
local FASTEST_TAPS = 6 -- Ticks between them.

local option = game.options("asteroids:controls", {
  steering = { default = "turning", choices = { "turning", "mouse", "twin_stick" }, preference = true, order = 1,
    label = "Steering", help = "Mouse: point, left fires, right thrusts. Twin stick: left or WASD moves, "
      .. "right or arrows shoot" },
  auto_fire = { default = false, preference = true, order = 2, label = "Auto-fire",
    help = "The gun fires by itself. Misses still cost the combo" },
  steering2 = { default = "turning", choices = { "turning", "twin_stick" }, preference = true, order = 3,
    label = "Player 2 steering", help = "Twin stick: left or arrows move, right or the keypad shoots" },
  auto_fire2 = { default = false, preference = true, order = 4, label = "Player 2 auto-fire",
    help = "The gun fires by itself. Misses still cost the combo" },
})

-- Choosing another way loads the game again, so only those who chose one have its keys and buttons.
if option.steering == "mouse" then
  game.about { pointer = true }
  for action, button in pairs { fire = "left", thrust = "right", shield = "middle" } do
    game.patch("action", action, { mouse = { button } })
  end
end
if option.steering == "twin_stick" or option.steering2 == "twin_stick" then require "ship.twin_stick" end

---@class asteroids.steering
local steering = {}

---@param player integer
---@return "turning"|"mouse"|"twin_stick"
local function way_of(player)
  local way = player == 1 and option.steering or player == 2 and option.steering2 or "turning"
  return way ~= "turning" and game.autopilot(player) and "turning" or way
end

---@param name "move"|"aim"
---@param player integer
---@return number? angle Nil while it is let go.
---@return number tilt 0 to 1.
local function stick(name, player)
  local prefix = "asteroids:" .. name
  local x = game.axis(prefix .. "_left", prefix .. "_right", player)
  local y = game.axis(prefix .. "_up", prefix .. "_down", player)
  if x == 0 and y == 0 then return nil, 0 end
  local view = game.camera(camera.of(player)) or game.camera() -- Up on the stick is up on the screen.
  return math.atan(y, x) + (view and view.angle or 0), math.min(1, vector.length(x, y))
end

---@param ship Entity
---@param player integer
---@return number? angle
local function pointed_at(ship, player)
  local x, y = game.pointer(player)
  if not game.has_pointer(player) or vector.length(x - ship.x, y - ship.y) < DEAD_SPOT then return nil end
  return math.atan(y - ship.y, x - ship.x)
end

---How hard a ship's player is turning it, from -1 (left) to 1 (right).
---@param ship Entity
---@return number
function steering.turn(ship)
  local player = ship.data.player or 1
  local way = way_of(player)
  if way == "turning" then return game.axis("left", "right", player) end
  local aim
  if way == "mouse" then aim = pointed_at(ship, player) else aim = stick("aim", player) or stick("move", player) end
  return aim and vector.clamp(vector.turn(ship.angle, aim) / EASE, -1, 1) or 0
end

---How hard a ship's player is driving it, from 0 to 1.
---@param ship Entity
---@return number
function steering.throttle(ship)
  local player = ship.data.player or 1
  return way_of(player) == "twin_stick" and select(2, stick("move", player)) or game.amount("thrust", player)
end

---Which way a ship's engine pushes: its heading, except with twin sticks.
---@param ship Entity
---@return number
function steering.thrust_angle(ship)
  local player = ship.data.player or 1
  return way_of(player) == "twin_stick" and stick("move", player) or ship.angle
end

-- Holds fire for a player who chose auto-fire or is aiming a stick. A gun that does not repeat is tapped.
game.on("rubble:assist", "fire_by_itself", function(player)
  local aiming = way_of(player) == "twin_stick" and select(2, stick("aim", player)) > FIRING_TILT
  if not (aiming or player == 1 and option.auto_fire or player == 2 and option.auto_fire2) then return end
  local ship = players.ship(player)
  local gun = ship and game.call("gun", { ship = ship })
  if gun and (gun.repeats or game.tick % math.max(FASTEST_TAPS, gun.cooldown // game.dt) == 0) then
    game.press("fire")
  end
end)

return steering
