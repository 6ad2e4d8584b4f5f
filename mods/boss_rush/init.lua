-- The default game's bosses, and any that a mod's wave brings, one after another.
game.about {
  title = "BOSS RUSH",
  tagline = "No warm-up.",
  color = "#ff7ad9",
  title_music = "asteroids:title",
  help = {
    "Only bosses score. Rocks raise your combo, and drop power-ups.",
    "The sooner a boss falls, the larger its bonus.",
    "Each one earns a ship, and the ships that you finish with earn points.",
  },
}
game.replace("asteroids:spectacle", function() return true end)

game.replace("asteroids:keeps_figures", function() return false end)

require "fights"
require "rewards"
require "hud"
