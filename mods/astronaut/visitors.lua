-- The saucers, their shots and the wingman become filled shapes too, and collide as circles.
local parts = require "art.parts"
local steer = require "lib:steer"
local oval = parts.oval
local draw = game.draw

local INK, SKIN = "#2b1d3a", "#7fd858"

-- For a radius of 20.
local PILOT = {
  { "#18305c", oval(0, -2, 14, 17, math.pi, 2 * math.pi) },
  { SKIN, { -0.6, -10, -0.6, -15, 0.6, -15, 0.6, -10 } },
  { "#ffe14d", oval(0, -15.4, 1.6) },
  { SKIN, oval(0, -4.5, 8.5, 7.5) },
  { "#ffffff", oval(0, -6, 3.8) },
}
local DOME = { { "#8fdcff38", oval(0, -2, 14, 17, math.pi, 2 * math.pi) }, { "#565d80", oval(0, 8, 12, 6) } }
local DISC, SHEEN = oval(0, 4, 26, 7.5), oval(0, 1, 19, 3)

---@param saucer Entity
local function draw_saucer(saucer)
  parts.draw(PILOT)
  local gaze = steer.bearing(saucer, game.nearest("ship", saucer) or saucer)
  draw.circle(1.7 * math.cos(gaze), -6 + 1.7 * math.sin(gaze), 1.8, { fill = INK })
  parts.draw(DOME)
  parts.draw { { saucer.color, DISC }, { "#ffffff40", SHEEN } }
  -- Its lamps chase each other, and all light up just before it fires.
  local firing = saucer.data.shoot and (saucer.data.shoot.wait or 1) < 0.4
  for lamp = -2, 2 do
    local lit = firing or (game.time * 6 - lamp) % 3 < 1
    draw.circle(9 * lamp, 7.4 - 0.6 * lamp * lamp, 2, { fill = lit and "#fff0a8" or INK })
  end
end

for name, look in pairs { large_saucer = { 24, "#e066a8" }, small_saucer = { 16, "#f0702c" } } do
  game.patch("entity", "asteroids:" .. name, {
    polygon = game.none, radius = look[1], color = look[2],
    draw = function(saucer)
      draw.with({ scale = saucer.radius / 20, angle = 0.12 * math.sin(3 * game.time) }, draw_saucer, saucer)
    end,
  })
end

local GOO = { { SKIN, oval(-8, 0, 2) }, { SKIN, oval(0, 0, 6, 5) }, { "#e8ffd0", oval(1.5, 0, 2.4) } }
game.patch("entity", "asteroids:enemy_shot", { color = SKIN, draw = function() parts.draw(GOO) end })

local SATELLITE = {
  { "#4a8fe0", { -4, -14, 4, -14, 4, 14, -4, 14 } },
  { "#a3acc7", { 0, -1.5, 12, -1.5, 12, 1.5, 0, 1.5 } },
  { "#f0a93a", oval(0, 0, 6.5) },
  { INK, oval(1.5, 0, 2.6) },
}
game.patch("entity", "asteroids:wingman", {
  polygon = game.none, radius = 10, draw = function() parts.draw(SATELLITE) end,
})
