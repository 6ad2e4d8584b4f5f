-- What a voyage adds to the HUD: the route, each player's cards, and corners for the third and fourth players.
local deck = require "deck"
local hud = require "lib:hud"
local icons = require "look.icons"
local route = require "route"
local waves = require "asteroids:waves.current"
local draw = game.draw

local ACROSS, CELL, LOWER_CORNER, DIM = 8, 21, 230, "#55628c"

game.wrap("asteroids:draw_powerups", function(inner, args)
  local cards = deck.hand(args.player).cards
  for index, name in ipairs(cards) do
    local x = args.x + args.side * (8 + CELL * ((index - 1) % ACROSS))
    icons.draw(deck.card(name), x, args.y + 8 + CELL * ((index - 1) // ACROSS), 14)
  end
  args.y = args.y + CELL * math.ceil(#cards / ACROSS) + 6
  return inner(args)
end)

for _, row in ipairs { "score", "lives", "gauge", "combo", "powerups" } do
  game.wrap("asteroids:draw_" .. row, function(inner, args)
    if args.player > 2 then args.y = args.y + game.view_height - LOWER_CORNER end
    return inner(args)
  end)
end

local function draw_route()
  local stop, tide, middle = route.stop(), game.first("voyage:tide"), game.view_width / 2
  local color, count = stop.sector.color, #stop.sector.waves
  draw.text(stop.sector.label .. (stop.lap > 0 and "  +" .. stop.lap or ""), middle, 22,
    { size = 11, align = "center", color = color })
  for step = 1, count do
    local x, reached = middle + 30 * (step - (count + 1) / 2), step <= stop.step
    local style = { color = reached and color or DIM, fill = reached and color or nil, width = 1 }
    if step == count then
      draw.polygon({ x - 6, 48, x, 42, x + 6, 48, x, 54 }, style)
    else
      local share = step == stop.step and tide and 1 - tide.life / tide.data.seconds or reached and 1 or 0
      draw.circle(x, 48, 2.5, style)
      draw.line(x + 5, 48, x + 24, 48, { color = DIM, width = 1 })
      if share > 0 then draw.line(x + 5, 48, x + 5 + 19 * share, 48, { color = color, width = 2 }) end
    end
  end
end

game.replace("asteroids:draw_wave_number", function() draw.with({ layer = hud.LAYER }, draw_route) end)

game.wrap("asteroids:draw_next_wave", function(inner)
  local stop, wave = route.stop(), waves.current()
  if game.frozen then return end
  if stop.step > 1 or stop.is_boss then return inner() end
  local alpha = hud.fade(game.time - wave.started, 3.5)
  if alpha == 0 or game.over then return end
  hud.banner(stop.sector.label, { stop.sector.warning }, { color = stop.sector.color, alpha = alpha, size = 44 })
end)

game.wrap("asteroids:draw_wave_complete", function(inner)
  if not game.frozen then inner() end
end)
