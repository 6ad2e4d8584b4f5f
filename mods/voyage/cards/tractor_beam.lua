local escorts = require "voyage:escorts"
local steer = require "lib:steer"

game.define("card", "tractor_beam", {
  label = "Tractor beam", family = "escort",
  text = "Small rocks are caught, and circle you as a wall. You can hold five.",
  icon = { { 0, 10, -6, -2 }, { 0, 10, 6, -2 }, { -4, -6, -1, -10, 4, -8, 4, -4, -1, -2, -4, -6 } },
  every = 1,
  pulse = function(ship)
    if escorts.count(ship, "voyage:moon") >= 5 then return end
    for _, rock in ipairs(game.near("rock", ship, 220)) do
      if rock.data.size == "small" then
        escorts.add(ship, "guard", { tags = { "voyage:moon" }, polygon = rock.polygon, data = { uses = 2 } },
          { radius = 74, rate = 2.2, phase = steer.bearing(ship, rock) })
        game.spawn("bolt", { x = ship.x, y = ship.y, angle = steer.bearing(ship, rock), color = "#7dffb0",
          data = { length = game.distance(ship, rock), jag = 0 } })
        return rock:destroy()
      end
    end
  end,
})
