-- Short tests of skill with the default game's ship. Each is a file in list/, of the kind that kind.lua declares.

-- The field is one size for everyone, so that a medal means one thing. The view follows the window.
game.field { width = 1080, height = 720, view = { short_side = 720 }, background = "#03040a" }
game.about {
  title = "CHALLENGES",
  tagline = "Bronze is a start.",
  color = "#ffc46b",
  title_music = "asteroids:title",
  teaches_keys = true,
  help = {
    "The first three challenges teach the controls.",
    "A challenge is laid out the same way each time, so it can be learnt.",
    "Two players work together, and have medals of their own.",
  },
}
game.replace("asteroids:spectacle", function() return true end)

game.replace("asteroids:keeps_figures", function() return false end)

require "kind"
require "attempt"
require "medals"
require "menus"
require "pilot"
require "look.arena"
require "look.hud"
require "look.result"

for _, file in ipairs(game.files "list") do require((file:gsub("%.lua$", ""))) end
