-- Nothing appears without warning: a ring closes on the place first.
local balls = require "look.balls"
local places = require "lib:places"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("portal", {
  warning = { default = 1.1, min = 0.1, max = 10, help = "Seconds from the ring to the arrival" },
  clearance = { default = 300, min = 0, max = 1000, help = "The space left between the sun and a portal" },
})

game.define("entity", "portal", {
  help = "Marks where `data.brings`, a full type name, will arrive",
  solid = false, layer = -1,
  draw = balls.portal,
})

game.define("event", "portal_opened", { help = "(portal) Its warning is over." })

-- Opens a portal for `count` (default 1) of `type`, away from the sun.
game.rule("send", function(args)
  local definition, place = game.definition("entity", args.type), places.clear_of("sun", tune.clearance, nil, 70)
  if not definition then return end
  local data = { brings = definition.id, count = args.count or 1, size = definition.radius }
  local portal = game.spawn("portal", { x = place.x, y = place.y, color = definition.color, data = data })
  for _, tag in ipairs(definition.tags or {}) do portal:tag("coming_" .. tag) end
  portal.data.timer = game.after(tune.warning, "portal_opened", portal)
end)

-- Lets a portal's balls through in a ring, facing the sun.
game.on("portal_opened", "arrive", function(portal)
  local data = portal.data
  local angle = steer.bearing(portal, game.first("sun") or places.centre())
  portal:destroy()
  if not game.definition("entity", data.brings) then return end
  for index = 1, data.count do
    local x, y = vector.polar(index * vector.TURN / data.count, (data.count - 1) * 7)
    game.emit("arrived", game.spawn(data.brings, { x = portal.x + x, y = portal.y + y, angle = angle }))
  end
end)
