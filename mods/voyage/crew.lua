-- Up to four players. One who is out leaves a beacon, and a partner who stays by it brings them back.
local players = require "asteroids:players"
local route = require "route"
local draw = game.draw

local tune = game.tunables("voyage", {
  revive_time = { default = 2, min = 0.1, max = 30, help = "Seconds by a beacon to revive its player" },
  revive_reach = { default = 90, min = 10, max = 500, help = "How near a partner must stay" },
})

local MORE_KEYS = {
  left = { "J", "Keypad 4" }, right = { "L", "Keypad 6" }, thrust = { "I", "Keypad 8" },
  fire = { "U", "Keypad Enter" }, shield = { "K", "Keypad 5" }, hyperspace = { "O", "Keypad 0" },
}
for action, keys in pairs(MORE_KEYS) do
  local shared = game.definition("action", action).shared_keys
  game.patch("action", action, { shared_keys = { shared[1], shared[2], { keys[1] }, { keys[2] } } })
end
game.patch("entity", "asteroids:ship", { data = { colors = { [3] = "#9dff8a", [4] = "#ff9de0" } } })

game.define("entity", "beacon", {
  help = "Where a player went out. `data.charge` runs from 0 to 1", solid = false, layer = 3, data = { charge = 0 },
  draw = function(beacon)
    local color, pulse, top = beacon.color, game.time % 1, -math.pi / 2
    draw.circle(0, 0, tune.revive_reach, { color = color, alpha = 0.35, width = 1 })
    draw.circle(0, 0, 14 + 40 * pulse, { color = color, alpha = 1 - pulse })
    draw.arc(0, 0, tune.revive_reach, top, top + 2 * math.pi * beacon.data.charge, { color = color, width = 4 })
    draw.path({ -8, 0, 8, 0, 0, 0, 0, -8, 0, 8 }, { color = color, width = 3 })
    draw.text("REVIVE P" .. beacon.data.seat, 0, 26, { size = 10, align = "center", color = color })
  end,
})

-- Leaves a beacon for a player who has no more ships.
game.on("destroy", "drop_beacon", function(ship)
  local player = game.players > 1 and ship:has("ship") and players.get(ship.data.player)
  if not player or player.lives > 0 then return end
  game.spawn("beacon", { x = ship.x, y = ship.y, color = ship.color, data = { seat = player.number } })
end)

-- Brings the player of `beacon` back at it, with one ship.
game.rule("revive", function(args)
  local beacon = args.beacon
  local player = players.get(beacon.data.seat)
  player.lives = math.max(1, player.lives)
  game.call("asteroids:launch_ship", { player = player.number, x = beacon.x, y = beacon.y })
  game.sound("asteroids:extra_life")
  beacon:destroy()
end)

-- Charges the beacons that have a ship by them. A card may also have given their player a ship.
game.on("tick", "charge_beacons", function(dt)
  for beacon in game.each("voyage:beacon") do
    local data, step = beacon.data, dt / tune.revive_time
    data.charge = math.max(0, data.charge + (game.nearest("ship", beacon, tune.revive_reach) and step or -step / 2))
    if players.ship(data.seat) then
      beacon:destroy()
    elseif data.charge >= 1 or players.get(data.seat).lives > 0 then
      game.call("revive", { beacon = beacon })
    end
  end
end)

-- Everyone is back for a new sector.
game.on("asteroids:wave_started", "revive_all", function(number)
  if route.stop(number).step > 1 or game.over then return end
  for beacon in game.each("voyage:beacon") do game.call("revive", { beacon = beacon }) end
end)
