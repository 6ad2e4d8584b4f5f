-- The default game, with everything that arrives and three twists drawn from the date.
game.field { width = 1080, height = 720, view = { short_side = 720 }, background = "#03040a" }
game.about {
  title = "DAILY RUN",
  tagline = "One sky for everyone, until midnight UTC.",
  color = "#7dffb0",
  daily = true,
  title_music = "asteroids:title",
  help = {
    "Each day has a gift, a peril and a quirk.",
    "Everyone meets the same rocks, enemies and drops, however they fly.",
    "Try as often as you like. Each day has its own high scores.",
  },
}
game.replace("asteroids:spectacle", function() return true end)

require "day"
require "arrivals"
require "drops"
require "twists.gifts"
require "twists.perils"
require "twists.quirks"
require "hud"
