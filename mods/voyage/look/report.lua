-- The report at the end of a run: its figures, each player's build, and the next unlock.
local deck = require "deck"
local ending = require "ending"
local footer = require "footer"
local hud = require "lib:hud"
local icons = require "look.icons"
local players = require "asteroids:players"
local progress = require "progress"
local draw = game.draw

local LAYER, MARGIN, GOLD, DIM, BRIGHT = 210, 20, "#ffc46b", "#8494b8", "#ffffff"

local function centred(text, x, y, size, color, width)
  local style = { size = size, align = "center", color = color }
  style.size = math.min(size, size * width / math.max(1, (draw.measure(text, style))))
  draw.text(text, x, y, style)
end

local function draw_figures(width, y)
  local figures, score = ending.figures(), 0
  for _, player in ipairs(players.all()) do score = score + player.score end
  table.insert(figures, 1, { "Score", hud.number(score) })
  local cell = (width - 40) / #figures
  for index, figure in ipairs(figures) do
    centred(figure[2], 20 + cell * (index - 0.5), y, 20, BRIGHT, cell - 12)
    centred(figure[1]:upper(), 20 + cell * (index - 0.5), y + 30, 9, DIM, cell - 12)
  end
end

-- Cells shrink until the hand fits, and lose their names when they are small.
local function draw_build(player, width, y, height)
  local cards, cell = deck.hand(player).cards, 140
  while cell > 16 and math.ceil(#cards / ((width - 90) // cell)) * cell * 0.72 > height do cell = cell - 2 end
  local across = math.max(1, math.min(#cards, (width - 90) // cell))
  local top = y + (height - math.ceil(#cards / across) * cell * 0.72) / 2
  if game.players > 1 then centred("P" .. player, 26, y + height / 2 - 6, 12, players.color(player), 40) end
  for index, name in ipairs(cards) do
    local card = deck.card(name)
    local x, row = width / 2 + cell * ((index - 1) % across - (across - 1) / 2), (index - 1) // across
    icons.draw(card, x, top + cell * (0.72 * row + 0.24), cell * (cell >= 70 and 0.34 or 0.5))
    if cell >= 70 then centred(card.label:upper(), x, top + cell * (0.72 * row + 0.5), 9, "#c4d2e2", cell - 8) end
  end
end

local function draw_unlocks(width, y)
  local names, card, cleared = {}, progress.next(), progress.profile.waves
  for index, earned in ipairs(progress.earned()) do names[index] = earned.label:upper() end
  if names[1] then centred("UNLOCKED: " .. table.concat(names, ", "), width / 2, y, 13, "#7dffb0", width - 40) end
  if not card then return centred("EVERYTHING IS UNLOCKED", width / 2, y + 34, 12, DIM, width - 40) end
  local left = card.unlock - cleared
  local text = ("NEXT: %s, IN %d MORE %s"):format(card.label:upper(), left, left == 1 and "WAVE" or "WAVES")
  icons.draw(card, width / 2 - 196, y + 44, 30)
  centred(text, width / 2 + 20, y + 30, 12, GOLD, 360)
  draw.rect(width / 2 - 160, y + 52, 360, 6, { color = GOLD, width = 1, alpha = 0.5 })
  if cleared > 0 then draw.rect(width / 2 - 160, y + 52, 360 * cleared / card.unlock, 6, { fill = GOLD }) end
end

local function draw_report(title, width, height)
  local builds = (height - 245) / game.players
  draw.rect(0, 0, width, height, { fill = "#070d1a", color = GOLD, width = 1 })
  centred(title, width / 2, 24, 30, GOLD, width - 40)
  draw_figures(width, 82)
  for _, y in ipairs { 140, height - 95 } do draw.line(30, y, width - 30, y, { color = "#26324a", width = 1 }) end
  for player = 1, game.players do draw_build(player, width, 146 + builds * (player - 1), builds) end
  draw_unlocks(width, height - 78)
end

-- Shows the report, above its buttons.
game.on("draw", "draw_report", function()
  local title, room = ending.report(), footer.top()
  if not title then return end
  local width, height = math.min(game.view_width - 2 * MARGIN, 1000), math.min(room - MARGIN, 860)
  draw.with({ x = (game.view_width - width) / 2, y = room - height, layer = LAYER }, draw_report, title, width, height)
end)
