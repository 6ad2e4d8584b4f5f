-- The default game. Each file is one thing, with its numbers first: change one and save while you play.
game.field { background = "#03040a" }
game.about {
  title = "RUBBLE",
  tagline = "Break the rocks. Then break the rules.",
  color = "#7fe3ff",
  players = 2,
  help = {
    "Tap fire to shoot faster. Hits in a row multiply your score.",
    "The shield bounces things off, and drains while you hold it.",
    "Hyperspace may put you inside a rock.",
    "A closing ring marks where an enemy will appear.",
  },
}

require "controls"
require "events"
require "players"

require "ship.ship"
require "ship.bullets"
require "ship.shield"
require "ship.hyperspace"
require "ship.lives"

require "rocks.shape"
require "rocks.rock"
require "rocks.split"
require "rocks.minerals"

require "damage"
require "shockwave"
require "collisions"
require "scoring"
require "combo"
require "figures"

require "enemies.arrival"
require "enemies.shot"
require "enemies.saucers"
require "enemies.eel"
require "enemies.wasp"
require "enemies.sentry"
require "enemies.lancer"
require "enemies.minelayer"
require "bosses.mothership"
require "bosses.serpent"
require "bosses.citadel"

require "waves.rules"
require "waves.progress"
require "waves.surges"
require "waves.list"

require "powerups.drops"
require "powerups.rapid"
require "powerups.spread"
require "powerups.pierce"
require "powerups.seeker"
require "powerups.slow_time"
require "powerups.boost"
require "powerups.wingman"
require "powerups.nova"

require "spectacle"
require "look.stars"
require "look.grid"
require "look.slow_time"
require "look.exhaust"
require "look.explosions"
require "look.boss_fall"
require "look.popups"
require "look.legible"
require "look.hud"
require "look.ghost"
require "look.banners"

require "sound.effects"
require "sound.cues"
require "sound.heartbeat"
require "sound.music"

require "autopilot"
