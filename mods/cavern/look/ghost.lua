-- In a race: the ghost's lander and pod, as `ghost_report.lua` tells of them, and who leads.
local art = require "look.art"
local camera = require "lib:camera"
local cameras = require "look.cameras"
local cave = require "cave"
local ghost = require "lib:ghost"
local hud = require "lib:hud"
local menu = require "lib:menu"
local draw = game.draw

game.about { ghost_report = "ghost_report.lua" }

local function draw_lander(burning)
  if burning > 0 then draw.path({ -11, 5, -13 - burning * game.random(22, 32), 0, -11, -5 }, ghost.COLOR) end
  art.hull(ghost.COLOR)
end

-- Draws the ghost while it is in this cave: on the field, on the minimap, and as an arrow when it is out of sight.
game.on("draw", "draw_ghost", function()
  local report = ghost.report()
  local lander = report and report.cave == cave.level().name and report.lander
  if not (report and lander) then return end
  ghost.draw(lander, draw_lander, lander.burning)
  if report.pod then
    local style = { color = ghost.COLOR, alpha = 0.4, layer = 3 }
    draw.line(lander.x, lander.y, report.pod.x, report.pod.y, style)
    draw.circle(report.pod.x, report.pod.y, 14, style)
  end
  if menu.is_open() then return end
  local scale, top = cameras.hud_scale(), game.camera(camera.MAP).area[2]
  local x, y = game.to_view(lander.x, lander.y, camera.MAP)
  draw.dots({ x, math.max(y, top) }, { color = ghost.COLOR, width = 5 * scale, layer = hud.LAYER })
  camera.arrow(lander, { color = ghost.COLOR .. "90", label = "GHOST", margin = 64, scale = scale })
end)

-- Draws the lead and the ghost's score under the gauges, and its cave if that is another.
game.on("draw", "draw_standing", function()
  if not game.ghost() or menu.is_open() then return end
  local scale, report = cameras.hud_scale(), ghost.report()
  local elsewhere = report and report.cave ~= cave.level().name and report.cave
  local x, y = 18 + 101 * scale, 18 + 110 * scale
  local panel = { fill = "#02030ad8", color = ghost.COLOR .. "50", width = 1, layer = hud.LAYER }
  draw.rect(18, y, 202 * scale, (elsewhere and 78 or 63) * scale, panel)
  ghost.draw_standing(x, y + 9 * scale, scale)
  if not elsewhere then return end
  local style = { size = 8 * scale, align = "center", color = ghost.COLOR, layer = hud.LAYER }
  draw.text("IN " .. elsewhere:upper(), x, y + 62 * scale, style)
end)
