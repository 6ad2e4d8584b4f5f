-- The date and the twists: on a card as the game begins, and in a line along the bottom after that.
local arena = require "lib:arena"
local day = require "day"
local hud = require "lib:hud"
local draw = game.draw

local COLORS = { gift = "#7dffb0", peril = "#ff7a6b", quirk = "#c9a8ff" }
local BRIGHT, DIM = "#dfe9f5", "#8494b8"
local CARD_TICKS, GUARD_TICKS, FADE_TICKS = 360, 30, 20
local WIDTH, HEIGHT, ROW = 760, 500, 104

-- The card holds the world, for `held` ticks so far. `released` is the tick on which it let go.
local state = game.state { held = 0 }

game.on("start", arena.fit)
game.on("resized", arena.fit)

-- Holds the game while the card is read.
game.on("start", "show_card", function() game.freeze(true, "card") end)

-- Lets go when anyone fires, or in time. The autopilot reads fast.
game.on("rubble:frozen", "await_pilot", function()
  if state.released then return end
  state.held = state.held + 1
  local go = state.held >= CARD_TICKS or game.autopilot(1) and state.held >= CARD_TICKS // 3
  for player = 1, game.players do go = go or state.held > GUARD_TICKS and game.pressed("fire", player) end
  if not go then return end
  state.released = game.tick
  game.freeze(false, "card")
end)

local function draw_card()
  draw.rect(0, 0, WIDTH, HEIGHT, { fill = "#070d1a", color = "#7dffb060" })
  draw.text(day.name(game.seed), WIDTH / 2, 36, { size = 32, width = 2.5, align = "center", color = BRIGHT })
  for index, twist in ipairs(day.twists()) do
    local y, color = 12 + ROW * index, COLORS[twist.sort]
    draw.rect(40, y - 4, 4, 70, { fill = color })
    draw.text(twist.label:upper(), 64, y, { size = 26, width = 2, color = color })
    draw.text(twist.sort:upper(), WIDTH - 40, y + 6, { size = 14, align = "right", color = color, alpha = 0.7 })
    local style = { size = 17, font = "mono", color = BRIGHT }
    style.size = style.size * math.min(1, (WIDTH - 104) / draw.measure(twist.text, style))
    draw.text(twist.text, 64, y + 44, style)
  end
  local prompt = game.key_name("fire", 1):upper() .. " BEGINS"
  draw.text(prompt, WIDTH / 2, HEIGHT - 58, { size = 16, align = "center", color = BRIGHT })
  draw.rect(40, HEIGHT - 24, (WIDTH - 80) * (1 - state.held / CARD_TICKS), 3, { fill = DIM })
end

local function draw_line()
  local words = { day.name(game.seed) }
  for _, twist in ipairs(day.twists()) do words[#words + 1] = twist.label:upper() end
  draw.text(table.concat(words, "  -  "), game.view_width / 2, game.view_height - 18,
    { size = 9, width = 1.2, align = "center", color = DIM, layer = hud.LAYER })
end

-- Draws the card, or the line that recalls it.
game.on("draw", "draw_day", function()
  local alpha = state.released and 1 - (game.tick - state.released) / FADE_TICKS or 1
  arena.draw_edges("#7dffb038")
  if alpha <= 0 then return draw_line() end
  local scale = math.min(1, (game.view_width - 30) / WIDTH)
  local x, y = (game.view_width - scale * WIDTH) / 2, (game.view_height - scale * HEIGHT) / 2 + 20
  draw.with({ x = x, y = y, scale = scale, alpha = alpha, layer = hud.LAYER + 1 }, draw_card)
end)
