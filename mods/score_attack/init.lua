-- The default game against a clock.
game.about {
  title = "SCORE ATTACK",
  tagline = "Three minutes. Make them count.",
  color = "#ffe14d",
  title_music = "asteroids:title",
  help = {
    "Hits in a row multiply your score.",
    "Ships are endless, but losing one costs time, your combo and your power-ups.",
    "The last thirty seconds pay double, and bring the mothership.",
  },
}
game.replace("asteroids:spectacle", function() return true end)

require "clock"
require "supply"
require "ships"
require "hud"
