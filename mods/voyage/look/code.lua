-- A card's own file, over the menu.
local deck = require "deck"
local draft = require "draft"
local footer = require "footer"
local icons = require "look.icons"
local draw = game.draw

local LAYER, MARGIN, HEAD, FOOT, LARGEST, MOST_LINES = 210, 20, 78, 40, 15, 60
local PLAIN, COMMENT, STRING, KEYWORD, NUMBER = "#d5e0ee", "#75849a", "#9be8a8", "#ff9de0", "#ffc46b"
local NO_CODE = '-- To show its code here, a card gives: code = game.read "its_file.lua"'

local IS_KEYWORD = {}
for word in ("and do else elseif end false for function if in local nil not or return then true while"):gmatch "%a+" do
  IS_KEYWORD[word] = true
end

---The piece of a line that starts at `at`, and its colour.
---@param line string
---@param at integer
---@return string
---@return Color
local function token(line, at)
  local comment, text = line:match("^%-%-.*", at), line:match('^"[^"]*"?', at)
  if comment or text then return comment or text, comment and COMMENT or STRING end
  local number, word = line:match("^%d[%d.]*", at), line:match("^[%a_][%w_]*", at)
  if number or word then return number or word, number and NUMBER or IS_KEYWORD[word] and KEYWORD or PLAIN end
  return line:match('^.[^%w_"-]*', at), PLAIN
end

---The lines of a file as coloured pieces, broken to fit `columns`.
---@param code string
---@param columns integer
---@return { text: string, color: Color, column: integer }[][]
local function typeset(code, columns)
  local rows = {}
  for line in code:gmatch "([^\n]*)\n?" do
    local at, column = 1, 0
    rows[#rows + 1] = {}
    while at <= #line do
      local piece, color = token(line, at)
      at = at + #piece
      for text in piece:gmatch "%s*%S*" do
        local length = utf8.len(text) or #text
        if column + length > columns then rows[#rows + 1], column = {}, 6 end
        table.insert(rows[#rows], { text = text, color = color, column = column })
        column = column + length
      end
    end
    if #rows >= MOST_LINES then break end
  end
  return rows
end

---@param card table
---@param room number
local function draw_page(card, room)
  local width, color = math.min(game.view_width - 2 * MARGIN, 1080), deck.COLORS[card.family]
  local left, height = (game.view_width - width) / 2, room - MARGIN
  local advance = draw.measure(("m"):rep(100), { font = "mono", size = 10 }) / 1000
  local size = LARGEST + 1
  local rows
  repeat
    size = size - 1
    rows = typeset(card.code or NO_CODE, (width - 48) // (advance * size))
  until #rows * size * 1.65 <= height - HEAD - FOOT or size <= 6
  draw.rect(left, MARGIN, width, height, { fill = "#070d1a", color = color, width = 1 })
  icons.draw(card, left + 42, MARGIN + 36, 34)
  draw.text(card.label:upper(), left + 78, MARGIN + 16, { size = 19, color = "#ffffff" })
  local file = card.code and game.file_name(card.code) or card.id
  draw.text(file, left + 78, MARGIN + 46, { size = 11, font = "mono", color = color })
  for index, row in ipairs(rows) do
    for _, piece in ipairs(row) do
      draw.text(piece.text, left + 24 + piece.column * advance * size, MARGIN + HEAD + (index - 1) * size * 1.65,
        { size = size, font = "mono", color = piece.color })
    end
  end
  draw.text("THIS IS THE WHOLE CARD. COPY IT INTO A MOD, AND MAKE YOUR OWN.", left + width / 2, room - 24,
    { size = 10, align = "center", color = COMMENT })
end

-- Shows the code of the card that is being read.
game.on("draw", "draw_code", function()
  local card = draft.reading()
  if card then draw.with({ layer = LAYER }, draw_page, card, footer.top()) end
end)
