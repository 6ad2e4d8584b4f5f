-- Following, maps, split screens, and arrows to what is out of sight. The field needs a `view`:
--
--   game.field { width = 6000, height = 2400, view = { short_side = 720 } }
--   game.on("late", function() camera.follow(game.first("ship"), { lead = 0.4 }) end)
local checked = require "inner.options"
local hud = require "hud"
local vector = require "vector"
local draw = game.draw

local DIVIDER = 4
local FOLLOWING = { camera = "string", lag = "number", lead = "number", zoom = "number", angle = "number",
  inside = "any", margin = "number", cut = "boolean" }
local MINIMAP = { size = "number", corner = "string", layers = "any", background = "any", bounds = "table" }
local ARROW = { camera = "string", color = "any", label = "string", margin = "number", area = "table",
  scale = "number" }
local CORNERS = { ["top left"] = true, ["top right"] = true, ["bottom left"] = true, ["bottom right"] = true }

---@class lib.camera
local camera = {}

---@class lib.Following
---@field camera? string Default: the main one.
---@field lag? number Seconds in which it makes up about two thirds of the way. Default 0.15; 0 keeps to the target.
---@field lead? number Looks where the target will be in this many seconds. Default 0.
---@field zoom? number Eased to likewise.
---@field angle? number Likewise. The target's angle plus a quarter turn keeps its nose up.
---@field inside? boolean|number[] Keeps its picture in the field, or in `{ x, y, width, height }`. By default it does
---so if the field does not wrap and no `angle` is given.
---@field margin? number With several targets, it zooms out from `zoom` to show this much around them. Default 150.
---@field cut? boolean Jumps there, as it always does in `start`.

---@param name string?
---@return Camera
local function existing(name)
  return game.camera(name) or error(("there is no camera '%s': make it with game.camera"):format(name), 3)
end

---@param place number
---@param reach number
---@param start number
---@param size number
local function kept_inside(place, reach, start, size)
  return 2 * reach >= size and start + size / 2 or vector.clamp(place, start + reach, start + size - reach)
end

-- The middle of where the living targets will be, and how far they spread from it.
---@param targets table[]
---@param lead number
---@return Place? middle
---@return number? across
---@return number? down
local function gathered(targets, lead)
  local first, left, right, top, bottom = nil, math.huge, -math.huge, math.huge, -math.huge
  for _, target in ipairs(targets) do
    if target.alive ~= false then
      first = first or target
      local x, y = game.offset(first, target)
      x, y = x + (target.vx or 0) * lead, y + (target.vy or 0) * lead
      left, right, top, bottom = math.min(left, x), math.max(right, x), math.min(top, y), math.max(bottom, y)
    end
  end
  if not first then return nil end
  return { x = first.x + (left + right) / 2, y = first.y + (top + bottom) / 2 }, (right - left) / 2, (bottom - top) / 2
end

---Moves a camera a tick's worth toward an entity, a place or a list of them. Call it in `late`. With none, it stays.
---@param target Place|Entity|Place[]|Entity[]|nil
---@param options? lib.Following
function camera.follow(target, options)
  options = checked("camera.follow", options, FOLLOWING) --[[@as lib.Following]]
  local now, is_list = existing(options.camera), type(target) == "table" and not target.x
  local middle, across, down = gathered(is_list and target --[=[@as table[]]=] or { target }, options.lead or 0)
  if not middle then return end
  local lag, cut = options.lag or 0.15, options.cut or game.tick == 0
  local share = (cut or lag <= 0) and 1 or 1 - math.exp(-game.dt / lag)
  local dx, dy = game.offset(now, middle)
  local x, y, width, height = now.x + dx * share, now.y + dy * share, now.area[3] / 2, now.area[4] / 2
  local margin, zoom = math.max(options.margin or 150, 1), options.zoom or is_list and 1 or now.zoom
  if is_list then zoom = math.max(0.001, math.min(zoom, width / (across + margin), height / (down + margin))) end
  zoom = vector.lerp(now.zoom, zoom, share)
  local angle = now.angle + vector.turn(now.angle, options.angle or now.angle) * share
  local inside = options.inside or options.inside == nil and game.edges ~= "wrap" and not options.angle
  if inside then
    local box = inside == true and { 0, 0, game.width, game.height } or inside --[=[@as number[]]=]
    local cos, sin = math.abs(math.cos(angle)) / zoom, math.abs(math.sin(angle)) / zoom
    x = kept_inside(x, width * cos + height * sin, box[1], box[3])
    y = kept_inside(y, width * sin + height * cos, box[2], box[4])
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
---@field bounds? number[] `{ x, y, width, height }` of the part of the field that it shows. Default: all.

---The name of the camera that `camera.minimap` makes. `game.to_view(x, y, camera.MAP)` places a marker on it.
camera.MAP = "lib:map"

---Shows the field, small, in a corner. Call it in `start` and `resized`. All that it shows has to be drawn, so in a
---crowded world give it few `layers`. To centre it on a ship, use `camera.follow(ship, { camera = camera.MAP })`.
---@param options? lib.Minimap
function camera.minimap(options)
  options = checked("camera.minimap", options, MINIMAP) --[[@as lib.Minimap]]
  local left, top, across, down = table.unpack(options.bounds or { 0, 0, game.width, game.height })
  local zoom = math.max((options.size or 220) / math.max(across, down), 0.001)
  local width, height, margin = math.max(across * zoom, 1), math.max(down * zoom, 1), 16
  local corner = options.corner or "bottom right"
  if not CORNERS[corner] then error(("camera.minimap: '%s' is no corner, as \"top left\" is"):format(corner), 2) end
  local x = corner:find "left" and margin or game.view_width - margin - width
  local y = corner:find "top" and margin or game.view_height - margin - height
  game.camera(camera.MAP, { x = left + across / 2, y = top + down / 2, zoom = zoom, area = { x, y, width, height },
    layers = options.layers or { 0, 10 }, background = options.background or "#050a14e0", cut = true })
end

---@class lib.ArrowStyle
---@field camera? string
---@field color? Color
---@field label? string
---@field margin? number From the edge of the picture. Default 28.
---@field area? number[] `{ x, y, width, height }` in the view, along whose edge it lies, to keep clear of a HUD.
---@field scale? number

---@param angle number
---@param style lib.ArrowStyle
local function draw_arrow(angle, style)
  draw.polygon({ 11, 0, -7, 8, -3, 0, -7, -8 }, { angle = angle, color = style.color })
  if not style.label then return end
  local text = { size = 9, align = "center", color = style.color }
  local back = draw.measure(style.label, text) / 2 + 16
  draw.text(style.label, -math.cos(angle) * back, -math.sin(angle) * 22 - 4.5, text)
end

---Points from the edge of the picture toward something that is out of it. Call it in `draw`.
---@param target Place|Entity|nil
---@param style? lib.ArrowStyle
---@return boolean drawn
function camera.arrow(target, style)
  style = checked("camera.arrow", style, ARROW) --[[@as lib.ArrowStyle]]
  local picture = existing(style.camera).area
  if not target then return false end
  local x, y = game.to_view(target.x, target.y, style.camera)
  local left, top, width, height = table.unpack(picture)
  if x >= left and x <= left + width and y >= top and y <= top + height then return false end
  left, top, width, height = table.unpack(style.area or picture)
  local dx, dy, margin = x - left - width / 2, y - top - height / 2, style.margin or 28
  local across, down = math.max(width / 2 - margin, 1), math.max(height / 2 - margin, 1)
  local share = math.min(1, across / math.abs(dx), down / math.abs(dy))
  x, y = left + width / 2 + dx * share, top + height / 2 + dy * share
  draw.with({ x = x, y = y, scale = style.scale, layer = hud.LAYER }, draw_arrow, math.atan(dy, dx), style)
  return true
end

return camera
