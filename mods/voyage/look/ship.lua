-- The ship shows what it carries: each card bolts on a part in its family's colour, and may draw more of its own.
local deck = require "deck"
local players = require "asteroids:players"
local draw = game.draw

-- Each draws the `n`th part of its family, from 0, on one side of the ship.
---@type table<string, fun(n: integer, style: Style)>
local PARTS = {
  gun = function(n, style)
    local x, y = 4 - 4 * n, 7 + 3 * n
    draw.path({ x - 9, y - 2, x - 6, y, x + 9, y }, style)
  end,
  shot = function(n, style)
    local x = 17 + 3.5 * (n // 2)
    if n % 2 == 0 then draw.line(x + 3, 1, x - 2, 4.5, style) else draw.line(x - 4, 5.5, x - 7, 7, style) end
  end,
  escort = function(n, style) draw.circle(-16 - 2 * n, 13 + 4 * (n % 3), 1.6, style) end,
  ship = function(n, style) draw.path({ -4 - 3 * n, 8 + n, -13 - 3 * n, 17 + n, -12 - 3 * n, 9 + n }, style) end,
  shield = function(n, style) draw.arc(0, 0, 23 + 2.5 * (n // 3), 0.55 + 0.5 * (n % 3), 0.9 + 0.5 * (n % 3), style) end,
  jump = function(n, style) draw.line(-11, 3 + 1.5 * n, -21 - 2 * n, 4 + 2.5 * n, style) end,
  bargain = function(n, style) draw.path({ 2 - 6 * n, 9, 6 - 6 * n, 19, 13 - 6 * n, 21 }, style) end,
}

game.wrap("asteroids:draw_ship", function(inner, args)
  local ship, fitted = args.ship, {}
  for _, name in ipairs(deck.hand(ship.data.player).cards) do
    local family = deck.card(name).family
    local part, n = PARTS[family], fitted[family] or 0
    fitted[family] = n + 1
    if part then
      local style = { color = deck.COLORS[family], width = 1.1, alpha = 0.85 }
      part(n, style)
      draw.with({ scale_y = -1 }, part, n, style)
    end
  end
  inner(args)
  deck.tell(ship, "draw")
end)

-- A burst in the card's colour marks its fitting.
game.on("card_taken", "show_fitting", function(player, name)
  local ship = players.ship(player)
  if not ship then return end
  local burst = { x = ship.x, y = ship.y, color = deck.COLORS[deck.card(name).family] }
  game.burst("asteroids:ring", burst)
  game.burst("asteroids:sparks", burst)
end)
