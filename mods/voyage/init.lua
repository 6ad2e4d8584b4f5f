-- A run through three sectors, in which each wave earns a card that changes the rules. Start with cards/.
game.about {
  title = "VOYAGE",
  tagline = "Draft the rules.",
  color = "#ffc46b",
  players = 4,
  help = {
    "Hold fire. Keep hitting, and your multiplier climbs.",
    "After each wave, take a card. Cards combine.",
    "A beaten boss offers a bargain. You may refuse.",
    "Stay by a fallen partner's beacon to revive them.",
  },
}

require "settings"
require "deck"
require "hooks"
require "arms"
require "escorts"

-- Each file is one card, and keeps its own text for the menu to show.
for _, folder in ipairs { "hulls", "cards", "bargains" } do
  for _, path in ipairs(game.files(folder)) do
    local name = path:match "([%w_]+)%.lua$"
    if name then
      require(folder .. "." .. name)
      game.patch("card", name, { code = game.read(path) })
    end
  end
end

require "hazards.comets"
require "hazards.whirlpools"
require "hazards.flares"
require "arbiter"
require "music"
require "route"
require "sectors"
require "director"
require "elites"
require "progress"
require "draft"
require "ending"
require "crew"
require "autopilot"

require "look.backdrops"
require "look.ship"
require "look.hud"
require "look.code"
require "look.report"
