-- Each player's corner of the screen: score, lives, shield, combo and power-ups. The second player's is a mirror image.
-- Each part is a rule that takes `player`, `x`, `y`, `align` and `side`, which is 1 on the left and -1 on the right.
local hud = require "lib:hud"
local players = require "players"
local powerups = require "lib:powerups"
local waves = require "waves.current"
local draw = game.draw

local MARGIN = 24
local GAUGE = 120
local DIM = "#8494b8"
local MOST_ICONS = 6

-- Rolls each shown score toward the real one.
game.on("late", "roll_scores", function(dt)
  for _, player in ipairs(players.all()) do
    player.shown = hud.roll(player.shown, player.score, dt)
  end
end)

-- Draws the score of `player`.
game.rule("draw_score", function(args)
  local text, color = hud.number(players.get(args.player).shown), players.color(args.player)
  draw.text(text, args.x, args.y, { size = 24, width = 2, align = args.align, color = color })
end)

-- Draws one life of `player` at `x`, `y`, about 18 across.
game.rule("draw_life", function(args)
  local ship, color = game.definition("entity", "ship"), players.color(args.player)
  local style = { x = args.x, y = args.y, angle = -math.pi / 2, scale = 0.6, width = 2, color = color }
  if ship and ship.polygon then draw.polygon(ship.polygon, style) else draw.circle(0, 0, 12, style) end
end)

-- Draws a row of `draw_life`, or one and a number when there are many.
game.rule("draw_lives", function(args)
  local lives = players.get(args.player).lives
  for index = 1, lives > MOST_ICONS and 1 or lives do
    game.call("draw_life", { player = args.player, x = args.x + args.side * (20 * index - 13), y = args.y + 10 })
  end
  if lives > MOST_ICONS then
    draw.text(lives, args.x + args.side * 24, args.y + 4, { size = 12, align = args.align })
  end
end)

-- Draws the shield's energy, in red and with a word when it is low.
game.rule("draw_gauge", function(args)
  local ship = players.ship(args.player)
  local low = ship and ship.data.shield_low
  local color = low and "#ff4545" or players.color(args.player)
  local energy = ship and (ship.data.shield_energy or 1) or 0
  hud.bar(energy, args.x, args.y, { width = GAUGE, color = color, align = args.align })
  local style = { size = 9, width = 1.2, align = args.align, color = low and color or DIM }
  draw.text(low and "SHIELD LOW" or "SHIELD", args.x + args.side * (GAUGE + 10), args.y - 1.5, style)
end)

-- Draws the multiplier, and the way to its next step.
game.rule("draw_combo", function(args)
  local streak, hits = players.get(args.player).streak, game.get("combo.hits")
  local multiplier = game.call("multiplier", { player = args.player })
  if not multiplier or streak == 0 or game.get("combo.max") == 1 then return end
  local share = multiplier >= game.get("combo.max") and 1 or streak % hits / hits
  local color = multiplier > 1 and "#ffe14d" or DIM
  hud.bar(share, args.x, args.y, { width = GAUGE, height = 3, color = color, align = args.align })
  local style = { size = 9, width = 1.2, align = args.align, color = color }
  draw.text("COMBO x" .. multiplier, args.x + args.side * (GAUGE + 10), args.y - 3, style)
end)

-- Draws the icon, name and time left of each power-up held.
game.rule("draw_powerups", function(args)
  local ship = players.ship(args.player)
  if not ship then return end
  for index, held in ipairs(powerups.held(ship)) do
    local definition = game.definition("powerup", held.name)
    if definition then
      local x, y, color = args.x + args.side * 26, args.y + 30 * (index - 1), definition.color
      if held.left > 2 or hud.blink(0.4) then powerups.draw_icon(definition, args.x + args.side * 8, y + 9) end
      draw.text(powerups.label(definition), x, y, { size = 9, width = 1.2, align = args.align, color = color })
      local bar = { width = GAUGE - 26, height = 3, color = color, align = args.align }
      hud.bar(held.left / held.duration, x, y + 15, bar)
    end
  end
end)

local ROWS = {
  { rule = "draw_score", y = 0 },
  { rule = "draw_lives", y = 36 },
  { rule = "draw_gauge", y = 66 },
  { rule = "draw_combo", y = 84 },
  { rule = "draw_powerups", y = 104 },
}

---@param player integer
local function draw_corner(player)
  local left = player % 2 == 1
  local x, align = left and MARGIN or game.view_width - MARGIN, left and "left" or "right"
  for _, row in ipairs(ROWS) do
    game.call(row.rule, { player = player, x = x, y = MARGIN + row.y, align = align, side = left and 1 or -1 })
  end
end

-- Draws each player's corner.
game.on("draw", "draw_hud", function()
  for player = 1, #players.all() do draw.with({ layer = hud.LAYER }, draw_corner, player) end
end)

-- Draws the wave's number at the top.
game.on("draw", "draw_wave_number", function()
  local style = { size = 12, align = "center", color = DIM, layer = hud.LAYER }
  draw.text("WAVE " .. waves.current().number, game.view_width / 2, MARGIN, style)
end)

-- Draws the name and health of the boss along the bottom.
game.on("draw", "draw_boss_health", function()
  local boss = game.first("boss")
  if not (boss and boss.data.full_hp) or boss:has("arriving") then return end
  local x, y = game.view_width / 2, game.view_height - MARGIN - 8
  local style = { size = 12, align = "center", color = boss.color, layer = hud.LAYER }
  draw.text(boss.data.label or "BOSS", x, y - 22, style)
  hud.bar(boss.data.hp / boss.data.full_hp, x, y, { width = 360, height = 8, align = "center", color = boss.color })
end)
