-- A jump to a random place, which may be inside a rock.
local choose = require "lib:choose"
local places = require "lib:places"

local tune = game.tunables("hyperspace", {
  time = { default = 0.5, min = 0, max = 10, help = "Seconds that the ship is away" },
  cooldown = { default = 1, min = 0, max = 60, help = "Seconds after coming back until it can jump again" },
  risk = { default = 0, min = 0, max = 1, help = "The chance that the jump itself destroys the ship" },
  stops = { default = true, help = "The ship comes back at rest" },
  margin = { default = 50, min = 0, max = 300, help = "How far from the edges it comes back" },
})

game.define("event", "reentry_due", { help = "(ship) Its time in hyperspace is up." })

-- Takes `ship` out of play, and moves it to where it will come back.
game.rule("hyperspace", function(args)
  local ship, place = args.ship, places.anywhere(tune.margin)
  game.emit("jumped", ship)
  if not ship.alive then return end
  ship:tag("away")
  ship.x, ship.y, ship.visible, ship.solid = place.x, place.y, false, false
  if tune.stops then ship.vx, ship.vy = 0, 0 end
  ship.data.reentry = game.after(tune.time, "reentry_due", ship)
end)

-- Brings a ship back into play, if it survives the jump.
game.on("reentry_due", "reenter", function(ship)
  ship:untag("away")
  ship.visible, ship.solid = true, true
  ship.data.reentry, ship.data.next_jump = nil, game.time + tune.cooldown
  game.emit("reentered", ship)
  if choose.chance(tune.risk) then game.call("damage", { target = ship, amount = 1 }) end
end)

-- Jumps when the key is pressed.
game.on("tick", "trigger_hyperspace", function()
  for ship in game.each("ship") do
    local data = ship.data
    if game.pressed("hyperspace", data.player or 1) and not ship:has("away") and game.time >= (data.next_jump or 0) then
      game.call("hyperspace", { ship = ship })
    end
  end
end)

-- Shows where each ship will come back, so that the player has time to find it.
game.on("draw", "draw_reentry", function()
  for ship in game.each("away") do
    local left = ship.data.reentry and ship.data.reentry.left / math.max(tune.time, game.dt) or 0
    game.draw.circle(ship.x, ship.y, 16 + 140 * left * left, { color = ship.color, alpha = math.max(0.2, 1 - left) })
  end
end)
