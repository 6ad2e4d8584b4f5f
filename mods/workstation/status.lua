-- The default game's HUD, moved into a panel, with dialogs in place of its banners.
local hud = require "lib:hud"
local panel = require "panel"
local players = require "asteroids:players"
local waves = require "asteroids:waves.current"

game.set("combo.max", 1)
game.set("popup.limit", 0)
game.remove("rule", "asteroids:draw_wave_number")
game.remove("rule", "asteroids:draw_next_wave")

game.wrap("asteroids:draw_hud", function(inner)
  panel.draw(12, 12, 236, 96)
  panel.text("Wave " .. waves.current().number, 236, 64, 11, "right")
  inner()
end)

game.replace("asteroids:draw_score", function(args)
  panel.text(("%07.0f"):format(players.get(args.player).shown), args.x, args.y + 2, 22, args.align)
end)

game.replace("asteroids:draw_wave_complete", function()
  local wave, player = waves.current(), players.get(1)
  if not wave.cleared or game.over then return end
  local message = ("Accuracy %.0f%%. Bonus %s."):format(100 * players.accuracy(player), hud.number(player.bonus))
  panel.dialog(("Wave %d complete"):format(wave.number), message, game.view_height / 4)
end)

-- Says what the texture demo is showing.
game.on("draw", "draw_demo_caption", function()
  local exhibit = game.first("workstation:exhibit")
  if exhibit then panel.dialog("Texture demo", exhibit.image or "Textures are off.", 120) end
end)
