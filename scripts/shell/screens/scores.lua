-- The high scores of this tile, a table at a time, and the way to its replays. `fresh` lists points just earned.
local now = require "now"
local page = require "page"
local score_table = require "score_table"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local tiles = require "tiles"
local widgets = require "widgets"

local ROW, MENU_ROW, CAPTION = 28, 34, 34

local function table_height(state) return CAPTION + math.max(#state.rows, 3) * ROW + 14 end

local function show(state, place)
  state.place = (place - 1) % #state.boards + 1
  state.rows = score_table.rows(state.boards[state.place])
end

-- As "Classic + Mayhem  -  2 players  -  difficulty: easy".
local function caption(state)
  local ids, marks = tiles.parse_board(state.boards[state.place])
  for index, id in ipairs(ids) do ids[index] = state.names[id] or id end
  local parts = { table.concat(ids, " + ", ids[2] and state.names[now.about.tile] ~= ids[1] and 2 or 1) }
  for name, value in pairs(marks) do
    parts[#parts + 1] = name == "players" and value .. " players"
      or name == "day" and value:gsub("^(%d%d%d%d)(%d%d)(%d%d)$", "%1-%2-%3")
      or ("%s: %s"):format(name:match "[^.]*$", value):gsub("_", " ")
  end
  return table.concat(parts, "  -  ")
end

local function layout(state)
  local items = {}
  if state.boards[2] then
    items[1] = { label = ("Table %d of %d"):format(state.place, #state.boards), value = "",
      adjust = function(step) show(state, state.place + step) end }
  end
  for _, replay in ipairs { "best", "last" } do
    if state.kept[replay] > 0 and (replay == "last" or state.place == 1) then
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
  draw.text(text.fit(caption(state):upper(), box.width - 80, style), middle, y, style)
  for i, score in ipairs(state.rows) do draw_row(score, box.x, y + CAPTION + (i - 1) * ROW) end
  if #state.rows > 0 then return end
  draw.text("NO SCORES YET", middle, y + CAPTION + ROW, { size = 16, align = "center", color = theme.text })
end)
scores.title = "High scores"

function scores.enter(state)
  tiles.forget()
  local tile = tiles.current()
  state.boards, state.names = { now.about.board }, {}
  for index = tile and #tile.boards or 0, 1, -1 do
    local board = tile --[[@as Tile]].boards[index]
    if board ~= now.about.board then state.boards[#state.boards + 1] = board end
  end
  for id, mod in pairs(shell.mods()) do state.names[id] = mod.name end
  show(state, 1)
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
