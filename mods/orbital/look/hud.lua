-- Score, health and wave along the top; hints and banners over the field.
local hud = require "lib:hud"
local draw = game.draw

local state = game.state { shown_score = 0 }

local MARGIN = 28
local GOLD, DIM, RED = "#ffc247", "#b7a3e8", "#ff6a5c"
local BANNER_TIME = 2.2

-- Rolls the shown score toward the real one.
game.on("late", "roll_score", function(dt) state.shown_score = hud.roll(state.shown_score, state.score, dt) end)

-- Draws the score, and the chain with the time left to add to it.
game.on("draw", "draw_score", function()
  draw.text(hud.number(state.shown_score), MARGIN, MARGIN, { size = 26, width = 2.2, color = GOLD, layer = hud.LAYER })
  if state.chain < 2 then return end
  draw.text("CHAIN ×" .. state.chain, MARGIN, MARGIN + 40, { size = 13, color = "#ffffff", layer = hud.LAYER })
  hud.bar((state.chain_ends - game.time) / game.get("score.chain_time"), MARGIN, MARGIN + 60, { height = 3 })
end)

-- Draws the sun's health, and a socket for each ball that the beam can hold.
game.on("draw", "draw_health", function()
  local sun, right = game.first("sun"), game.width - MARGIN
  local share = sun and sun.data.hp / sun.data.full_hp or 0
  local low = sun and share < 0.3
  local label = (low and "SUN FADING  " or "SUN  ") .. math.ceil(sun and sun.data.hp or 0)
  hud.bar(share, right, MARGIN, { width = 200, height = 10, align = "right", color = low and RED or GOLD })
  draw.text(label, right, MARGIN + 20, { size = 11, align = "right", color = low and RED or DIM, layer = hud.LAYER })
  for socket = 1, math.min(12, game.get("beam.capacity")) do
    local style = { color = "#6fe7ff", fill = socket <= game.count("held"), width = 1.2, layer = hud.LAYER }
    draw.circle(right + 11 - 16 * socket, MARGIN + 48, 5, style)
  end
end)

-- Draws the wave's number, and a banner as it begins and ends.
game.on("draw", "draw_wave", function()
  local wave = state.wave
  local title = "WAVE " .. math.max(1, wave.number)
  draw.text(title, game.width / 2, MARGIN, { size = 13, align = "center", color = DIM, layer = hud.LAYER })
  local alpha = hud.fade(game.time - (wave.cleared or wave.started), wave.cleared and BANNER_TIME or 1.5 * BANNER_TIME)
  if alpha == 0 or game.over then return end
  local bonus = "BONUS " .. hud.number(wave.number * game.get("score.wave"))
  local style = { color = GOLD, alpha = alpha, y = game.height / 6 }
  hud.banner(wave.cleared and "ALL CLEAR" or title, { wave.cleared and bonus or wave.news }, style)
end)

-- Teaches the game in its first moments.
game.on("draw", "draw_hints", function()
  hud.hints({
    ("MOVE NEAR A MOON AND HOLD THE MOUSE BUTTON OR %s"):format(game.key_name("beam"):upper()),
    "KEEP MOVING TO SPIN IT UP, AND SWING IT INTO ENEMIES",
    "LET GO TO THROW: BRACKETS SHOW WHAT YOU WILL HIT",
  }, game.height - 70)
end)
