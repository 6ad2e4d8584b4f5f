-- A drone circles the ship, stops enemy shots, and fires at whatever is nearest.
local outline = require "lib:outline"
local powerups = require "lib:powerups"
local steer = require "lib:steer"
require "lib:behaviours"

local tune = game.tunables("powerup", {
  wingman_reload = { default = 0.55, min = 0.05, max = 10, help = "Wingman: seconds between its shots" },
  wingman_range = { default = 300, min = 0, max = 2000, help = "Wingman: how far it shoots" },
})

local COLOR = "#5cf2e8"

local wingman = game.define("powerup", "wingman", {
  label = "WINGMAN",
  color = COLOR,
  icon = { 0, -8, 7, 6, 0, 2, -7, 6, 0, -8 },
  duration = 15,
  start = function(ship)
    game.spawn("wingman", { x = ship.x, y = ship.y, data = { orbit = { leader = ship, radius = 46, rate = 3 } } })
  end,
})

local escort = game.define("behaviour", "escort", {
  help = "Fires its leader's gun at the nearest enemy or rock, and leaves when the wingman power-up ends",
  tick = function(drone, own, dt)
    local ship = drone.data.orbit.leader
    if not (ship and powerups.active(ship, wingman)) then return drone:destroy() end
    own.wait = (own.wait or 0) - dt
    local target = game.nearest("enemy", drone, tune.wingman_range)
    if not (target and target.solid) then target = game.nearest("rock", drone, tune.wingman_range) end
    if not target then return end
    local inherit = game.get("bullet.inherit")
    drone.angle = steer.intercept(drone, target, game.get("bullet.speed"), ship.vx * inherit, ship.vy * inherit)
    if own.wait > 0 then return end
    own.wait = tune.wingman_reload
    game.call("fire", { ship = ship, from = drone, angle = drone.angle, extra = true })
  end,
})

game.define("entity", "wingman", {
  help = "The drone of the wingman power-up",
  polygon = outline.mirror { 10, 0, -7, 7, -3, 0 },
  color = COLOR, fill = "#06211f", layer = 5,
  data = { behaviours = { "orbit", escort } },
})

-- A wingman stops the shots that it meets.
game.contact("asteroids:wingman", "enemy_shot", "block_shot", function(drone, shot)
  game.emit("deflected", drone, shot)
  shot:destroy()
end)
