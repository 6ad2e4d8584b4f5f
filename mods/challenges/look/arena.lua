-- Fits the fixed field into a view of any shape, on its side if the window is upright.
local attempt = require "attempt"
local hud = require "lib:hud"

local function fit()
  local is_upright = game.view_height > game.view_width
  local across, down = game.width, game.height
  if is_upright then across, down = down, across end
  local zoom = math.min(game.view_width / across, game.view_height / down)
  local width, height = across * zoom, down * zoom
  game.camera {
    zoom = zoom, angle = is_upright and math.pi / 2 or 0, cut = true,
    area = { (game.view_width - width) / 2, (game.view_height - height) / 2, width, height },
  }
end

game.on("start", fit)
game.on("resized", fit)

-- Marks the edges of the field, and lets the challenge draw on it.
game.on("draw", "draw_arena", function()
  local challenge, now = attempt.current()
  if not challenge then return end
  local x, y, width, height = table.unpack(game.camera().area)
  game.draw.rect(x, y, width, height, { color = "#ffc46b", alpha = 0.2, width = 1, layer = hud.LAYER })
  if challenge.draw then challenge.draw(now.run) end
end)
