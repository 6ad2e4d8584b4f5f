-- The strip above the court: scores, the wall's margin, and the tide. Hints, banners and power-ups show over the court.
local court = require "court"
local hud = require "lib:hud"
local powerups = require "lib:powerups"
local scoring = require "scoring"
local tide = require "tide"
local wall = require "wall"
local draw = game.draw

local state = game.state { shown_scores = {} }

local MARGIN = 26
local MINT, DIM, HOT = "#3dffc5", "#8fc2b8", "#ff6a78"
local TIDE_WIDTH, TIDE_BARS = 300, 31

---@param text string
---@param x number
---@param y number
---@param color Color
---@param size? number
---@param align? "left"|"center"|"right"
local function label(text, x, y, color, size, align)
  draw.text(text, x, y, { size = size or 11, align = align or "center", color = color, layer = hud.LAYER })
end

-- Rolls each shown score toward the real one.
game.on("late", "roll_scores", function(dt)
  for player, score in ipairs(state.scores) do
    state.shown_scores[player] = hud.roll(state.shown_scores[player] or 0, score, dt)
  end
end)

-- Draws each player's score and fuel in the corner on their side.
game.on("draw", "draw_scores", function()
  for paddle in game.each("paddle") do
    local data, tint = paddle.data, paddle.color or MINT
    local x, align = court.X + data.side * (court.X - MARGIN), data.side < 0 and "left" or "right"
    if data.side < 0 or data.player > 1 then
      label(hud.number(state.shown_scores[data.player] or 0), x, 16, tint, 24, align)
      hud.bar(data.fuel, x, 53, { width = 110, align = align, color = tint })
      label(data.fuel > 0 and "BOOST" or "EMPTY", x - data.side * 120, 51, DIM, 10, align)
    end
  end
end)

-- Draws the multiplier and the way to its next step.
game.on("draw", "draw_multiplier", function()
  local multiplier, step, x = scoring.multiplier(), game.get("score.streak"), court.X - 290
  label("STREAK ×" .. multiplier, x, 22, multiplier > 1 and "#fff27a" or DIM, 14)
  local share = multiplier == game.get("score.most") and 1 or state.streak % step / step
  hud.bar(share, x, 48, { align = "center", color = "#fff27a" })
end)

-- Draws a diamond for each piece that the wall can still lose.
game.on("draw", "draw_margin", function()
  local margin, most, x = wall.margin(), math.min(state.rows, game.get("wall.spare")), court.X + 290
  local tint = margin <= 2 and HOT or "#c4ff4d"
  label(margin == 0 and "WALL DOWN" or margin <= 2 and "WALL FAILING" or "WALL", x, 22, margin <= 2 and HOT or DIM, 14)
  for index = 1, most do
    local at = x + (index - (most + 1) / 2) * 126 / most
    local style = { x = at, y = 51, color = tint, fill = index <= margin, width = 1, layer = hud.LAYER }
    draw.polygon({ 6, 0, 0, 7, -6, 0, 0, -7 }, style)
  end
end)

-- Draws the tide's timer as a valley, with a marker that swings from side to side.
game.on("draw", "draw_tide", function()
  for bar = 1, TIDE_BARS do
    local at = 2 * (bar - 1) / (TIDE_BARS - 1) - 1
    local here, height = math.abs(at - state.timer) <= 1 / (TIDE_BARS - 1), 4 + 38 * at * at
    local tint = here and "#ffffff" or at * at >= tide.FRENZY and HOT or MINT
    local style = { color = tint, alpha = here and 1 or 0.5, width = 4, layer = hud.LAYER }
    draw.line(court.X + at * TIDE_WIDTH / 2, 56, court.X + at * TIDE_WIDTH / 2, 56 - height, style)
  end
  local marker = { x = court.X + state.timer * TIDE_WIDTH / 2, y = 61, fill = "#ffffff", layer = hud.LAYER }
  draw.polygon({ 0, 0, 6, 8, -6, 8 }, marker)
  local frenzy = tide.is_frenzy()
  label(("WAVE %d  %s"):format(state.wave, frenzy and "FRENZY" or "CALM"), court.X, 14, frenzy and HOT or MINT, 13)
end)

-- Draws each running power-up and its time left.
game.on("draw", "draw_powerups", function()
  local paddle = game.first("paddle")
  for index, held in ipairs(paddle and powerups.held(paddle) or {}) do
    local definition, y = game.definition("powerup", held.name), court.TOP - 14 + 34 * index
    if definition then
      draw.with({ layer = hud.LAYER }, powerups.draw_icon, definition, MARGIN + 8, y + 10)
      label(powerups.label(definition), MARGIN + 28, y, definition.color, 11, "left")
      hud.bar(held.left / held.duration, MARGIN + 28, y + 17, { width = 100, height = 3, color = definition.color })
    end
  end
end)

-- Announces a wave on the left of the wall, and any new sort of ball on the right.
game.on("draw", "draw_wave_banner", function()
  local alpha = hud.fade(game.time - state.wave_started, 3.5)
  if alpha == 0 or game.over then return end
  draw.with({ alpha = alpha }, function()
    label("WAVE " .. state.wave, court.X / 2 - 40, 170, MINT, 36)
    for _, ball in ipairs(tide.types()) do
      local news = ball.data.from == state.wave and ball.data.news
      if news then label(news, 1.5 * court.X + 40, 180, ball.color, 15) end
    end
  end)
end)

---@param player integer
---@return string
local function keys(player)
  return ("%s / %s"):format(game.key_name("up", player), game.key_name("down", player)):upper()
end

-- Teaches the game in its first moments.
game.on("draw", "draw_hints", function()
  local alone, boost = game.players == 1, game.key_name("boost"):upper()
  hud.hints({
    alone and keys(1) .. " OR THE MOUSE MOVES BOTH PADDLES"
      or ("LEFT PADDLE: %s     RIGHT PADDLE: %s"):format(keys(1), keys(2)),
    ("HOLD %s TO BOOST"):format(alone and boost or boost .. " OR " .. game.key_name("boost", 2):upper()),
    "KEEP SOLID BALLS OFF THE WALL. HOLLOW ONES ARE HARMLESS",
  }, court.BOTTOM - 56)
end)
