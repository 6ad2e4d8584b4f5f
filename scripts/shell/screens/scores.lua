-- The high scores for this game and these mods, and the way to its replays. `fresh` lists points just earned.
local game_options = require "game_options"
local now = require "now"
local page = require "page"
local score_table = require "score_table"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local ROW, MENU_ROW, CAPTION = 28, 34, 34

local function table_height(state) return CAPTION + math.max(#state.rows, 3) * ROW + 14 end

local function layout(state)
  local items = {}
  for _, replay in ipairs { "best", "last" } do
    if state.kept[replay] > 0 then
      items[#items + 1] = { label = ("Watch the %s game"):format(replay), choose = function() shell.watch(replay) end }
    end
  end
  if state.kept.last > 1 then
    items[#items + 1] = { label = "Recent games", choose = function() screens.open("kept", { kind = "last" }) end }
  end
  items[#items + 1] = { label = "Back", choose = screens.close }
  local box = page.box(820, page.HEADER + table_height(state) + #items * MENU_ROW + 20)
  return { items = items, x = screens.width / 2 - 240, y = box.y + page.HEADER + table_height(state), width = 480,
    row = MENU_ROW, size = 15, centered = true }, box
end

---@param score ShownScore
local function draw_row(score, x, y)
  local color = score.practice and theme.dim or score.rank == 1 and theme.gold or theme.text
  if score.fresh then
    color = theme.bright
    widgets.chevron(x + 26, y + 7.5, "Right", theme.accent)
  end
  local function cell(words, left, width, size, align)
    local style = { size = size, align = align, color = color }
    draw.text(text.fit(words, width, style), x + left + (align and width or 0), y + (15 - size) / 2, style)
  end
  cell(score.rank and tostring(score.rank) or "PRACTICE", 20, 100, score.rank and 15 or 10, "right")
  cell(score.initials, 150, 100, 15)
  cell(text.score(score.points), 250, 160, 15, "right")
  cell(score.summary:upper(), 450, 190, 11)
  cell(score.date, 650, 125, 11, "right")
end

local scores = page.screen(layout, function(state, box)
  local middle, y = box.x + box.width / 2, box.y + page.HEADER
  local style = { size = 11, align = "center", color = theme.dim }
  page.draw(box, "High scores", { page.SELECT, page.BACK })
  local caption = table.concat({ now.about.title, table.unpack(now.about.mods) }, " + ")
  caption = table.concat({ caption, table.unpack(game_options.telling()) }, "  -  ")
  draw.text(text.fit(caption:upper(), box.width - 80, style), middle, y, style)
  for i, score in ipairs(state.rows) do draw_row(score, box.x, y + CAPTION + (i - 1) * ROW) end
  if #state.rows > 0 then return end
  draw.text("NO SCORES YET", middle, y + CAPTION + ROW, { size = 16, align = "center", color = theme.text })
end)
scores.title = "High scores"

function scores.enter(state)
  state.rows = score_table.rows(now.about.board)
  state.kept = { best = #shell.kept_files "best", last = #shell.kept_files "last" }
  for _, points in ipairs(state.fresh or {}) do
    for i = #state.rows, 1, -1 do
      local score = state.rows[i]
      if score.points == points and score.practice == now.status.practice and not score.fresh then
        score.fresh = true
        break
      end
    end
  end
end

return scores
