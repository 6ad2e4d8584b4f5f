-- Following, maps, split screens, and arrows to what is out of sight. The field needs a `view`:
--
--   game.field { width = 6000, height = 2400, view = { short_side = 720 } }
--   game.on("late", function() camera.follow(game.first("ship"), { lead = 0.4 }) end)
local hud = require "hud"
local vector = require "vector"
local draw = game.draw

local DIVIDER = 4

---@class lib.camera
local camera = {}

---@class lib.Following
---@field camera? string Default: the main one.
---@field lag? number Seconds in which it makes up about two thirds of the way. Default 0.15; 0 keeps to the target.
---@field lead? number Looks where the target will be in this many seconds. Default 0.
---@field zoom? number Eased to likewise.
---@field angle? number Likewise. The target's angle plus a quarter turn keeps its nose up.
---@field inside? boolean False lets it show what lies past the edges of a field that does not wrap.
---@field cut? boolean Jumps there, as it always does in `start`.

---@param place number
---@param reach number
---@param size number
local function kept_inside(place, reach, size)
  return 2 * reach >= size and size / 2 or vector.clamp(place, reach, size - reach)
end

---Moves a camera a tick's worth toward an entity or a place. Call it in `late`. With no target it stays.
---@param target Place|Entity|nil
---@param options? lib.Following
function camera.follow(target, options)
  options = options or {}
  local now = game.camera(options.camera)
  if not now then error(("there is no camera '%s': make it with game.camera"):format(options.camera), 2) end
  if not target or target--[[@as Entity]].alive == false then return end
  local lag, lead, cut = options.lag or 0.15, options.lead or 0, options.cut or game.tick == 0
  local share = (cut or lag <= 0) and 1 or 1 - math.exp(-game.dt / lag)
  local moving = target --[[@as Entity]]
  local dx, dy = game.offset(now, { x = target.x + (moving.vx or 0) * lead, y = target.y + (moving.vy or 0) * lead })
  local x, y = now.x + dx * share, now.y + dy * share
  local zoom = vector.lerp(now.zoom, options.zoom or now.zoom, share)
  local angle = now.angle + vector.turn(now.angle, options.angle or now.angle) * share
  if game.edges ~= "wrap" and options.inside ~= false and not options.angle then
    x, y = kept_inside(x, now.area[3] / 2 / zoom, game.width), kept_inside(y, now.area[4] / 2 / zoom, game.height)
  end
  game.camera(options.camera, { x = x, y = y, zoom = zoom, angle = angle, cut = cut })
end

---Shares the view among players: side by side, one above the other in a tall window, or in quarters. Call it in `start`
---and `resized`.
---@param players? integer Default: `game.players`.
function camera.split(players)
  players = players or game.players
  local columns = (players > 2 or players == 2 and game.view_width >= game.view_height) and 2 or 1
  local rows = math.ceil(players / columns)
  local width, height = (game.view_width + DIVIDER) / columns, (game.view_height + DIVIDER) / rows
  for player = 1, players do
    local x, y = (player - 1) % columns * width, (player - 1) // columns * height
    game.camera(camera.of(player), { player = player, area = { x, y, width - DIVIDER, height - DIVIDER } })
  end
  for player = math.max(players, 1) + 1, 4 do game.camera(camera.of(player), false) end
end

---The name of a player's camera after `camera.split`. The first player has the main one, which is nil.
---@param player integer
---@return string?
function camera.of(player)
  return player > 1 and "lib:player" .. player or nil
end

---Outlines a camera's picture. Call it in `draw`.
---@param name? string
---@param color? Color
function camera.frame(name, color)
  local shown = game.camera(name)
  if not shown then return end
  local x, y, width, height = table.unpack(shown.area)
  draw.rect(x, y, width, height, { color = color or "#5c6c8c", width = 1, layer = hud.LAYER })
end

---@class lib.Minimap
---@field size? number Its longer side, in view units. Default 220.
---@field corner? "top left"|"top right"|"bottom left"|"bottom right" Default `"bottom right"`.
---@field layers? Range What it shows. Default `{ 0, 10 }`: entities and `draw`, but no particles or pop-ups.
---@field background? Color

---The name of the camera that `camera.minimap` makes. `game.to_view(x, y, camera.MAP)` places a marker on it.
camera.MAP = "lib:map"

---Shows the whole field, small, in a corner. Call it in `start` and `resized`. All that it shows has to be drawn, so in
---a crowded world give it few `layers`.
---@param options? lib.Minimap
function camera.minimap(options)
  options = options or {}
  local zoom = math.max((options.size or 220) / math.max(game.width, game.height), 0.001)
  local width, height, margin = math.max(game.width * zoom, 1), math.max(game.height * zoom, 1), 16
  local corner = options.corner or "bottom right"
  local x = corner:find "left" and margin or game.view_width - margin - width
  local y = corner:find "top" and margin or game.view_height - margin - height
  game.camera(camera.MAP, { x = game.width / 2, y = game.height / 2, zoom = zoom, area = { x, y, width, height },
    layers = options.layers or { 0, 10 }, background = options.background or "#050a14e0", cut = true })
end

---@class lib.ArrowStyle
---@field camera? string
---@field color? Color
---@field label? string
---@field margin? number From the edge of the picture. Default 28.

---Points from the edge of the picture toward something that is out of it. Call it in `draw`.
---@param target Place|Entity
---@param style? lib.ArrowStyle
---@return boolean drawn
function camera.arrow(target, style)
  style = style or {}
  local x, y = game.to_view(target.x, target.y, style.camera)
  local left, top, width, height = table.unpack(game.camera(style.camera).area)
  local dx, dy = x - left - width / 2, y - top - height / 2
  if math.abs(dx) <= width / 2 and math.abs(dy) <= height / 2 then return false end
  local margin, angle = style.margin or 28, math.atan(dy, dx)
  local share = math.min(math.max(width / 2 - margin, 1) / math.abs(dx), math.max(height / 2 - margin, 1) / math.abs(dy))
  x, y = left + width / 2 + dx * share, top + height / 2 + dy * share
  draw.polygon({ 11, 0, -7, 8, -3, 0, -7, -8 }, { x = x, y = y, angle = angle, color = style.color, layer = hud.LAYER })
  if not style.label then return true end
  local text = { size = 9, align = "center", color = style.color, layer = hud.LAYER }
  local back = draw.measure(style.label, text) / 2 + 16
  draw.text(style.label, x - math.cos(angle) * back, y - math.sin(angle) * 22 - 4.5, text)
  return true
end

return camera
