-- What the original does not have.
local strip = require "lib:strip"

game.remove("rule", "asteroids:send_saucers")
game.remove("rule", "asteroids:hyperspace")
game.remove("action", "hyperspace")
game.remove("rule", "asteroids:draw_stars")

-- The game's own waves bring its enemies. Waves and power-ups that other mods add are left in.
strip.definitions("asteroids", "wave", "powerup")

game.set("lives.every", 0)
game.set("lives.rejoin", false)
game.set("combo.max", 1)
game.set("score.bonus", 0)
game.set("wave.pause", 0)
game.set("wave.grace", 0)
