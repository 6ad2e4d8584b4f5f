-- In a race: the ghost's sun, as `ghost_report.lua` tells of it, and who leads.
local ghost = require "lib:ghost"
local draw = game.draw

game.about { ghost_report = "ghost_report.lua" }

-- Draws the ghost's sun, the lead and the ghost's score.
game.on("draw", "draw_ghost", function()
  local sun = (ghost.report() or {}).sun
  if sun then ghost.draw(sun, draw.circle, 0, 0, sun.radius, { color = ghost.COLOR, fill = "#c9b8ff38", width = 2 }) end
  ghost.draw_standing(game.width / 2, 54)
end)
