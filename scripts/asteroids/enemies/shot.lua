-- What enemies fire: a slow diamond, unlike the players' streaks.
require "lib:behaviours"

local DIAMOND = { 7, 0, 0, 4.5, -7, 0, 0, -4.5 }

game.define("entity", "enemy_shot", {
  help = "An enemy's shot",
  tags = { "enemy_shot" },
  radius = 3,
  swept = true,
  life = 2.6,
  color = "#ff5c8a",
  layer = 6,
  draw = function(shot)
    local alpha = math.min(1, 0.3 + (shot.life or 1) * 3)
    game.draw.polygon(DIAMOND, { color = shot.color, fill = "#ffe9ef", width = 2, alpha = alpha })
  end,
})
