-- Points and news pop up where they were earned.
local hud = require "lib:hud"
local players = require "players"
local popups = require "lib:popups"
local powerups = require "lib:powerups"

-- Shows `text` at `x`, `y` for a moment. It may be given a `color` and a `size`; larger text stays longer.
game.rule("popup", function(args) popups.show(args) end)

-- Shows points where they were earned.
game.on("scored", "show_points", function(player, points, target)
  local color, size = players.color(player), points >= 2000 and 22 or points >= 400 and 14 or 11
  game.call("popup", { text = hud.number(points), x = target.x, y = target.y, color = color, size = size })
end)

---@param ship Entity?
---@param text string
---@param color Color
local function announce(ship, text, color)
  if ship then game.call("popup", { text = text, x = ship.x, y = ship.y - 44, color = color, size = 14 }) end
end

-- Names a power-up as it is picked up.
game.on("collected", "show_powerup_name", function(ship, pickup)
  local name = pickup.data.powerup
  local definition = type(name) == "string" and game.definition("powerup", name)
  if definition then announce(ship, powerups.label(definition), definition.color) end
end)

-- Shows a new multiplier over the ship.
game.on("combo_rose", "show_combo", function(player, multiplier)
  announce(players.ship(player), "x" .. multiplier, "#ffe14d")
end)

-- Shows an extra life over the ship.
game.on("life_gained", "show_extra_life", function(player)
  announce(players.ship(player), "EXTRA SHIP", "#7dffb0")
end)
