-- Words that rise and fade, such as points where they were earned:
--
--   popups.show { text = "100", x = rock.x, y = rock.y, color = "#ffe14d" }
local vector = require "vector"

local USUAL_SIZE = 11

local tune = game.tunables("popup", {
  life = { default = 0.9, min = 0.1, max = 10, help = "Seconds that points are shown" },
  limit = { default = 24, min = 0, max = 1000, integer = true, help = "The most at once; 0 turns them off" },
})

game.define("entity", "popup", {
  help = "A few words that rise and fade",
  solid = false, confined = false, vy = -42, drag = 1.5, layer = 20,
  data = { text = "", size = USUAL_SIZE },
  draw = function(popup)
    local data, alpha = popup.data, math.min(1, (popup.life or 1) / 0.35)
    local camera = game.camera() --[[@as Camera]]
    game.draw.text(data.text, 0, 0, { size = data.size, align = "center", color = popup.color, alpha = alpha,
      angle = camera.angle, scale = 1 / camera.zoom })
  end,
})

---@class lib.popups
local popups = {}

---@class lib.Popup
---@field text string|number
---@field x number
---@field y number
---@field color? Color
---@field size? number Default 11. Larger text stays longer.

---Shows text for a moment, kept inside a field that fits the view.
---It is upright and of one size however the camera stands.
---@param popup lib.Popup
function popups.show(popup)
  if game.count("lib:popup") >= tune.limit or not game.definition("entity", "popup") then return end
  local size = popup.size or USUAL_SIZE
  local text = type(popup.text) == "number" and ("%.14g"):format(popup.text) or popup.text
  local margin = #text * size / 2
  local x, y, camera = popup.x, popup.y, game.camera() --[[@as Camera]]
  if game.width == game.view_width and game.height == game.view_height then
    x, y = vector.clamp(x, margin, game.width - margin), vector.clamp(y, 40, game.height - 20)
  end
  local shown = game.spawn("popup", {
    x = x, y = y, color = popup.color, life = tune.life * size / USUAL_SIZE, data = { text = text, size = size },
  })
  if camera.angle == 0 and camera.zoom == 1 then return end
  shown.vx, shown.vy = vector.rotate(shown.vx / camera.zoom, shown.vy / camera.zoom, camera.angle)
end

return popups
