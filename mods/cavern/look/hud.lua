-- Gauges, markers on the minimap, arrows and banners. They keep clear of the thumbs on a touch screen.
local art = require "look.art"
local camera = require "lib:camera"
local cameras = require "look.cameras"
local cave = require "cave"
local grid = require "grid"
local hud = require "lib:hud"
local menu = require "lib:menu"
local progress = require "progress"
local tween = require "lib:tween"
local draw = game.draw

local LOW = 25
local WHITE, DIM, RED, GREEN, GOLD = "#eaf6ff", "#93a5bd", "#ff5d6c", "#6dff9c", "#ffd75e"
local MARKERS = { { "turret", 3 }, { "gate", 3 }, { "cavern:crystal", 2 }, { "pad", 5 }, { "pod", 6 }, { "lander", 6 } }

local state = game.state()

local function draw_gauge(label, value, y, color)
  color = value < LOW and (hud.blink(0.4) and RED or WHITE) or color
  draw.text(label, 12, y, { size = 10, color = color })
  hud.bar(value / 100, 58, y, { width = 132, height = 10, color = color })
end

local function draw_panel(lander)
  local trip, level = state.trip, cave.level()
  draw.rect(0, 0, 202, 104, { fill = "#02030ad8", color = level.color .. "70", width = 1 })
  draw.text(hud.number(progress.score()), 12, 12, { size = 16, color = WHITE })
  local pace = trip.seconds > level.par and DIM or GOLD
  draw.text(progress.clock(trip.seconds), 190, 15, { size = 12, align = "right", color = pace })
  draw_gauge("FUEL", lander and lander.data.fuel or 0, 40, GREEN)
  draw_gauge("HULL", lander and lander.data.hull or 0, 60, "#6fe3ff")
  draw.text(level.name:upper(), 12, 82, { size = 10, color = level.color })
  for spare = 1, trip.landers do
    draw.with({ x = 202 - 20 * spare, y = 87, scale = 0.4, angle = -math.pi / 2 }, art.hull, DIM)
  end
end

-- Draws the score, the clock, the gauges and the landers that are left.
game.on("draw", "draw_gauges", function()
  draw.with({ x = 18, y = 18, scale = cameras.hud_scale(), layer = hud.LAYER }, draw_panel, game.first("lander"))
end)

-- Draws a dot on the minimap for each thing that matters.
game.on("draw", "draw_markers", function()
  camera.frame(camera.MAP, cave.level().color .. "70")
  local _, top = table.unpack(game.camera(camera.MAP).area)
  for _, marker in ipairs(MARKERS) do
    local width = marker[2] * cameras.hud_scale()
    for entity in game.each(marker[1]) do
      local x, y = game.to_view(entity.x, entity.y, camera.MAP)
      draw.dots({ x, math.max(y, top) }, { color = entity.color, width = width, layer = hud.LAYER })
    end
  end
end)

-- Points to the goal, to fuel when it is wanted, and to any turret that is aiming from out of sight.
game.on("draw", "draw_arrows", function()
  local lander, pod, level = game.first("lander"), game.first("pod"), cave.level()
  if not (lander and pod) or state.trip.ended or menu.is_open() then return end
  local goal = pod:has("loose") and grid.middle(level.home.column, 1) or pod
  local scale = cameras.hud_scale()
  local area = { 0, 140 * scale, game.view_width, game.view_height - 140 * scale - 90 } -- Between gauges and advice.
  camera.arrow(goal, { color = GOLD, label = goal == pod and "POD" or "SKY", area = area, scale = scale })
  local pad = lander.data.fuel < 2 * LOW and game.nearest("pad", lander)
  if pad then camera.arrow(pad, { color = GREEN, label = "FUEL", area = area, scale = scale }) end
  for turret in game.each("turret") do
    if turret.data.charge > 0 then camera.arrow(turret, { color = RED }) end
  end
end)

---@param lander Entity?
---@return string?
local function advice(lander)
  local pod, level = game.first("pod"), cave.level()
  if not (lander and pod) then return nil end
  if lander.data.fuel == 0 then return "OUT OF FUEL" end
  if state.trip.seconds == 0 then
    local key = game.key_name
    return ("%s AND %s TO TURN\n%s TO THRUST, %s TO FIRE"):format(key "left", key "right", key "thrust", key "fire")
  end
  if game.time - (pod.data.hooked_at or -math.huge) < 3 then
    return level.lava and "THE LAVA IS RISING!" or "TOW IT UP TO THE SKY"
  end
  if lander.data.fuel < LOW and not lander.data.pad then return "FUEL LOW: LAND ON A PAD" end
end

local function draw_banner(title, words, age, seconds)
  local scale, alpha = cameras.hud_scale(), hud.fade(age, seconds, 0.4)
  if alpha == 0 then return end
  local y = 160 * scale - 24 * (1 - tween.ease("out", age * 2))
  local style = { size = 13 * scale, align = "center", color = WHITE, alpha = alpha, layer = hud.LAYER }
  style.wrap_at = math.min(620, game.view_width - 50)
  hud.banner(title:upper(), nil, { color = cave.level().color, alpha = alpha, y = y, size = 34 * scale })
  draw.text(words:upper(), game.view_width / 2, y + 54 * scale, style)
end

-- Draws a cave's name as it begins, the result as it ends, and advice between.
game.on("draw", "draw_messages", function()
  if menu.is_open() or game.over then return end
  local trip, level = state.trip, cave.level()
  if trip.ended then
    local verdict = trip.is_record and "a new best" or "par " .. progress.clock(level.par)
    local words = ("%s, %s\n%s points"):format(progress.clock(trip.seconds), verdict, hud.number(trip.points))
    return draw_banner("Pod recovered", words, game.time - trip.ended, 4)
  end
  draw_banner(level.name, level.hint, game.time - trip.began, 4.5)
  local words = advice(game.first("lander"))
  if not words then return end
  local style = { size = 13 * cameras.hud_scale(), align = "center", color = GOLD, layer = hud.LAYER }
  style.wrap_at = game.view_width - 70
  local x, y, width, height = game.view_width / 2, game.view_height - 100, draw.measure(words:upper(), style)
  draw.rect(x - width / 2 - 16, y - 12, width + 32, height + 24, { fill = "#02030ad8", layer = hud.LAYER })
  draw.text(words:upper(), x, y, style)
end)
