-- The camera that follows the lander, and the minimap. They show different layers, so each has its own drawing.
local camera = require "lib:camera"
local cave = require "cave"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("camera", {
  near = { default = 1.2, min = 0.4, max = 3, help = "The zoom at rest" },
  far = { default = 0.8, min = 0.4, max = 3, help = "The zoom at speed" },
  lead = { default = 0.75, min = 0, max = 2, help = "It looks where the lander will be in this many seconds" },
})

local MAP_WIDTH, MAP_HEIGHT, FAST = 230, 125, 260

local cameras = { MAP_LAYER = 50 }

---The HUD is drawn larger in an upright window, which is most likely a phone.
---@return number
function cameras.hud_scale() return game.view_height > 1.2 * game.view_width and 1.4 or 1 end

local function place_map()
  local level, scale = cave.level(), cameras.hud_scale()
  local zoom = math.min(MAP_WIDTH / level.width, MAP_HEIGHT / level.height) * scale
  camera.minimap { bounds = { 0, 0, level.width, level.height }, size = math.max(level.width, level.height) * zoom,
    corner = "top right", layers = { cameras.MAP_LAYER, cameras.MAP_LAYER + 1 }, background = "#02030af0" }
  game.camera { layers = { -100, cameras.MAP_LAYER - 1 } }
end

game.on("entered", place_map)
game.on("resized", place_map)

-- Cuts to each new lander.
game.on("launched", "cut_to_lander", function(lander)
  camera.follow(lander, { cut = true, zoom = tune.near, inside = false })
end)

-- Looks ahead of the lander, and draws back as it speeds up or takes the pod.
game.on("late", "follow_lander", function()
  local lander = game.first("lander")
  if not lander or lander:has("leaving") then return end
  local share = math.min(1, steer.speed(lander) / FAST + (game.count("loose") > 1 and 0.3 or 0))
  local zoom = vector.lerp(game.camera().zoom, vector.lerp(tune.near, tune.far, share), 0.3)
  camera.follow(lander, { lead = tune.lead, lag = 0.35, zoom = zoom, inside = false })
end)

return cameras
