-- In a race: the ghost's ships, as `ghost_report.lua` tells of them, and who leads.
local ghost = require "lib:ghost"
local draw = game.draw

game.about { ghost_report = "ghost_report.lua" }

-- Draws a ghost's ship about the origin, pointing right, with its engine at `throttle`.
game.rule("draw_ghost_ship", function(args)
  local ship, style = game.definition("entity", "ship"), { color = ghost.COLOR, fill = "#c9b8ff38", width = 2 }
  if ship and ship.polygon then draw.polygon(ship.polygon, style) else draw.circle(0, 0, 12, style) end
  if args.throttle == 0 then return end
  draw.path({ -10, 5, -12 - args.throttle * game.random(12, 20), 0, -10, -5 }, ghost.COLOR)
end)

local function draw_ship(throttle) game.call("draw_ghost_ship", { throttle = throttle }) end

-- Draws each of the ghost's ships.
game.on("draw", "draw_ghost", function()
  local report = ghost.report()
  for _, ship in ipairs(report and report.ships or {}) do
    local pose = { x = ship.across * game.width, y = ship.down * game.height, angle = ship.angle, scale = ship.scale }
    ghost.draw(pose, draw_ship, ship.throttle)
  end
end)

-- Draws the lead and the ghost's score, low enough to leave the top for a mode's clock.
game.on("draw", "draw_standing", function() ghost.draw_standing(game.view_width / 2, 106) end)
