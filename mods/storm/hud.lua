-- The lightning's charge, round each ship where the player is looking, and how much of the storm is left.
local hud = require "lib:hud"
local lightning = require "lightning"
local supply = require "supply"
local vector = require "lib:vector"
local draw = game.draw

local COLOR = "#c8b8ff"
local RING = 38

-- Draws each ship's charge as a ring that closes, and names the key once it has.
game.on("draw", "draw_charge", function()
  for ship in game.each("ship") do
    local player = ship.data.player or 1
    local charge, top = lightning.charge(player), -vector.TURN / 4
    local style = { color = COLOR, width = charge == 1 and 3 or 2, alpha = charge == 1 and 1 or 0.55 }
    if charge > 0 then draw.arc(ship.x, ship.y, RING, top, top + charge * vector.TURN, style) end
    if charge == 1 then
      local prompt = game.key_name("hyperspace", player) .. ": LIGHTNING"
      draw.text(prompt, ship.x, ship.y - RING - 24, { size = 13, align = "center", color = COLOR })
    end
  end
end)

-- Draws the hail that is left, under the wave's number.
game.on("draw", "draw_supply", function()
  hud.bar(supply.left(), game.view_width / 2, 46, { width = 240, align = "center", color = COLOR })
end)

-- Shades the corner behind each player's score, or the hail would hide it.
game.on("draw", "shade_corners", function()
  local style = { fill = "#04050ec8", layer = hud.LAYER - 1 }
  draw.rect(game.view_width / 2 - 132, 14, 264, 48, style)
  for player = 1, game.players do draw.rect(player == 1 and 12 or game.view_width - 252, 12, 240, 112, style) end
end)
