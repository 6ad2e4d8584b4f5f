-- After an attempt: the medal, the result, and what the next medal needs.
local attempt = require "attempt"
local badge = require "look.badge"
local hud = require "lib:hud"
local medals = require "medals"
local draw = game.draw

local BRIGHT, DIM = "#dfe9f5", "#8494b8"
local ABOVE_MENUS, APPEAR_TICKS = hud.LAYER + 110, 14

---@param text string
---@param y number
---@param size number
---@param color Color
local function line(text, y, size, color)
  draw.text(text:upper(), 0, y, { size = size, width = size > 20 and 2.5 or 1.5, align = "center", color = color })
end

---@param challenge table
---@param now challenges.Attempt
---@param share number How far it has appeared.
local function draw_card(challenge, now, share)
  local medal, held, best = medals.earned(challenge, now.result), medals.held(challenge)
  line(challenge.label, -350, 15, DIM)
  draw.with({ y = -252, scale = 1.5 + (1 - share) ^ 2 }, badge.draw, medal)
  line(medals.NAMES[medal] or now.ending or "No medal", -170, 36, medals.COLORS[medal] or BRIGHT)
  local result = now.result and medals.text(challenge, now.result) or "Not finished"
  local record = now.is_record and "  -  a new best"
    or best and best ~= now.result and "  -  best " .. medals.text(challenge, best)
  line(result .. (record or ""), -112, 17, BRIGHT)
  if now.flown then return end
  local reached = math.max(medal, held)
  line(medals.next_needs(challenge, reached) or "Gold is yours", -76, 15, medals.COLORS[math.min(3, reached + 1)])
  local retry, go_on = game.key_name("challenges:retry"), game.key_name("challenges:next")
  line(("%s: retry     %s: next"):format(retry, go_on), -30, 12, DIM)
end

-- Draws the result over the menu that follows it.
game.on("draw", "draw_result", function()
  local challenge, now = attempt.current()
  if not (challenge and now.shown) or game.over then return end
  local share = math.min(1, (game.tick - now.shown) / APPEAR_TICKS)
  local scale = game.view_height > game.view_width and 1.35 or 1
  local x, y = game.view_width / 2, game.view_height / 2 + 60
  draw.with({ x = x, y = y, scale = scale, alpha = share, layer = ABOVE_MENUS }, draw_card, challenge, now, share)
end)
