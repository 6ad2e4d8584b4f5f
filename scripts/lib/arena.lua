-- A field of one size for everyone, shown whole in a window of any shape, with a HUD that still fills the window:
--
--   game.field { width = 1080, height = 720, view = { short_side = 720 } }
--   game.on("start", arena.fit)
--   game.on("resized", arena.fit)
local hud = require "hud"

---@class lib.arena
local arena = {}

---Sets the main camera to show the whole field as large as it can. A wide field lies on its side in an upright window,
---so this suits games that are steered from the ship's point of view.
function arena.fit()
  local is_turned = game.view_height > game.view_width and game.width > game.height
  local across, down = game.width, game.height
  if is_turned then across, down = down, across end
  local zoom = math.min(game.view_width / across, game.view_height / down)
  local width, height = math.min(across * zoom, game.view_width), math.min(down * zoom, game.view_height)
  game.camera {
    x = game.width / 2, y = game.height / 2, zoom = zoom, angle = is_turned and math.pi / 2 or 0, cut = true,
    area = { (game.view_width - width) / 2, (game.view_height - height) / 2, width, height },
  }
end

---In `draw`: marks where the field ends.
---@param color Color
function arena.draw_edges(color)
  local x, y, width, height = table.unpack(game.camera().area)
  game.draw.rect(x, y, width, height, { color = color, width = 1, layer = hud.LAYER })
end

return arena
