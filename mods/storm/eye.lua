-- The calm in the middle of the storm. It wanders, and is tighter in each wave.
local waves = require "asteroids:waves.current"

local tune = game.tunables("eye", {
  radius = { default = 190, min = 20, max = 600, help = "Its size in the first wave" },
  shrink = { default = 0.12, min = 0, max = 1, help = "How much tighter it is in each later wave" },
  roam = { default = 0.22, min = 0, max = 0.5, help = "How far it wanders, as a share of the field" },
  pace = { default = 0.16, min = 0, max = 3, help = "How quickly it wanders" },
})

local SLOW_START = 60 -- Seconds. A newcomer gets time to look round before the eye moves off.

---@class storm.eye
local eye = {}

---@param ahead? number Seconds from now.
---@return Place
function eye.place(ahead)
  local time = game.time + (ahead or 0)
  local phase = tune.pace * time * time / (time + SLOW_START)
  return {
    x = game.width * (0.5 + tune.roam * math.sin(0.61 * phase)),
    y = game.height * (0.5 + 0.6 * tune.roam * math.sin(phase)),
  }
end

---@return number
function eye.radius()
  return tune.radius / (1 + tune.shrink * math.max(0, waves.current().number - 1))
end

-- New ships start in the eye.
game.replace("asteroids:place_ship", function(args)
  local place = eye.place()
  return { x = place.x + 60 * (args.player - (game.players + 1) / 2), y = place.y }
end)

-- Marks the eye with a faint, turning ring, so that it can be found when the sky is empty.
game.on("draw", "draw_eye", function()
  local place, radius = eye.place(), 0.92 * eye.radius()
  local style = { color = "#8f9cff", alpha = 0.3, width = 1.2, layer = -3 }
  for dash = 1, 24 do
    local from = 0.2 * game.time + dash * math.pi / 12
    game.draw.arc(place.x, place.y, radius, from, from + 0.12, style)
  end
end)

return eye
