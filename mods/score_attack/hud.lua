-- The clock, which turns gold for the rush and red for the countdown.
local clock = require "clock"
local hud = require "lib:hud"
local draw = game.draw

local CALM, RUSH, LAST = "#dfe9f5", "#ffe14d", "#ff5c5c"
local BANNER_TIME, GLOW = 2.6, 70

game.remove("rule", "asteroids:draw_wave_number")
game.remove("rule", "asteroids:draw_next_wave")
game.remove("rule", "asteroids:draw_boss_warning")

---@return string
local function color()
  return clock.left() <= clock.COUNTDOWN and LAST or clock.in_rush() and RUSH or CALM
end

-- Draws the time left.
game.on("draw", "draw_clock", function()
  local left, x = clock.left(), game.view_width / 2
  local text = left < clock.COUNTDOWN and hud.clock(left, true) or hud.clock(math.ceil(left))
  draw.text(text, x, 22, { size = 34, width = 2.5, align = "center", color = color(), layer = hud.LAYER })
  hud.bar(left / game.get("score_attack.time"), x, 68, { width = 170, height = 4, align = "center", color = color() })
  if not clock.in_rush() then return end
  local style = { size = 12, align = "center", color = RUSH, layer = hud.LAYER }
  draw.text("POINTS x" .. game.get("score_attack.rush_pay"), x, 84, style)
end)

-- Announces the start and the rush.
game.on("draw", "draw_banners", function()
  local left, time = clock.left(), game.get("score_attack.time")
  local opening = hud.fade(time - left, BANNER_TIME)
  local rush = hud.fade(game.get("score_attack.rush") - left, BANNER_TIME)
  if game.over then return end
  if rush > 0 then
    hud.banner("FINAL RUSH", { "POINTS x" .. game.get("score_attack.rush_pay") }, { color = RUSH, alpha = rush })
  elseif opening > 0 then
    hud.banner("GO", { hud.clock(time) .. " ON THE CLOCK" }, { color = RUSH, alpha = opening })
  end
end)

---@param alpha number
local function draw_edges(alpha)
  local width, height, lit, clear = game.view_width, game.view_height, color(), color() .. "00"
  local function side(x, y, across, down, colors)
    draw.rect(x, y, across, down, { fill = true, colors = colors, alpha = alpha, blend = "add", layer = hud.LAYER })
  end
  side(0, 0, GLOW, height, { lit, clear, clear, lit })
  side(width - GLOW, 0, GLOW, height, { clear, lit, lit, clear })
end

-- Lights the sides through the rush, and counts the last seconds in huge figures behind the play.
game.on("draw", "draw_countdown", function()
  local left = clock.left()
  if game.over or not clock.in_rush() then return end
  local beat, is_last = 1 - math.ceil(left) + left, left <= clock.COUNTDOWN
  draw_edges(is_last and 0.14 + 0.14 * beat or 0.12)
  if not is_last then return end
  local size = 220 + 50 * beat * beat
  draw.text(math.ceil(left), game.view_width / 2, (game.view_height - size) / 2, {
    size = size, width = 7, align = "center", color = LAST, alpha = 0.1 + 0.25 * beat, layer = -5, wrap = false,
    camera = false,
  })
end)
