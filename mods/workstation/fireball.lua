-- An explosion is a star of spokes that never move. Only their colour does: it runs outward, white to red to nothing.
local choose = require "lib:choose"
local color = require "lib:color"
local vector = require "lib:vector"

local tune = game.tunables("workstation", {
  spokes = { default = 44, min = 3, max = 200, integer = true, help = "How many spokes an explosion has" },
  burn_time = { default = 0.8, min = 0.1, max = 10, help = "Seconds that an explosion lasts" },
})

-- From the front of the fire back to its ashes.
local FIRE = { "#ffffff00", "#ffffff", "#ffe860", "#ff9820", "#e03810", "#80101090", "#30000000" }
local STOPS = 10

---@class workstation.fireball
local fireball = {}

---The colours along a spoke, from the middle to its tip.
---@param age number How much of the explosion is over, 0 to 1.
---@return Color[]
function fireball.colors(age)
  local colors, front = {}, 0.25 + 1.75 * age
  for stop = 0, STOPS do
    local behind = 1 + vector.clamp(front - stop / STOPS, 0, 0.999) * (#FIRE - 1)
    colors[stop + 1] = color.mix(FIRE[behind // 1], FIRE[behind // 1 + 1], behind % 1)
  end
  return colors
end

-- One unit long.
local SPOKE = {}
for stop = 0, STOPS do SPOKE[2 * stop + 1], SPOKE[2 * stop + 2] = stop / STOPS, 0 end

game.define("entity", "fireball", {
  help = "An explosion, whose longest spokes are `data.reach` long",
  solid = false, layer = 8, blend = "add",
  data = { reach = 100, time = 1 },
  draw = function(entity)
    local style = { colors = fireball.colors(1 - (entity.life or 0) / entity.data.time), width = 2.2 }
    for spoke = 1, tune.spokes do
      style.angle = (spoke + 0.7 * choose.seeded(entity.id, spoke)) * vector.TURN / tune.spokes
      style.scale = entity.data.reach * (0.5 + 0.5 * choose.seeded(entity.id, -spoke))
      game.draw.path(SPOKE, style)
    end
  end,
})

game.replace("asteroids:explode", function(args)
  local target = args.target
  local is_ship = target:has("ship")
  local reach = game.get("explosion.size") * (is_ship and 170 or 24 + 1.6 * target.radius * target.scale)
  local time = tune.burn_time * (is_ship and 1.6 or 1)
  game.spawn("fireball", { x = target.x, y = target.y, life = time, data = { reach = reach, time = time } })
  game.shake(game.get("explosion.shake") * reach / (is_ship and 15 or 45))
end)

return fireball
