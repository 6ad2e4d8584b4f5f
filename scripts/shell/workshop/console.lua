-- Lua typed into a mod's environment, under what the mods print.
local complete = require "workshop.complete"
local field = require "workshop.field"
local now = require "now"
local pretty = require "workshop.pretty"
local theme = require "theme"
local ui = require "workshop.ui"

local MOST_LINES, LONGEST_LINE, MOST_HISTORY, LONGEST_REMEMBERED = 1000, 2000, 100, 500
local HEADER, FOOTER, MOST_INPUT_LINES = 36, 26, 8
local COLORS = { print = theme.text, warning = theme.gold, error = theme.bad, value = theme.good, typed = theme.bright }
local MARKS = { warning = "!", error = "×", value = "=", typed = "›" }
local HINTS = { "Tab", "complete", "↑↓", "history", "Shift+Enter", "new line", "Esc", "close", "PgUp", "scroll",
  "Ctrl+L", "clear" }
local WELCOME = "Lua runs here as if in the chosen mod. Try  game.state()  or  game.tick"

local console = {}

local columns, page_lines = 80, 10
local offer ---@type { list: string[], start: integer, chosen: integer? }? Completions for the text at the caret.
local answers = {} -- They wait for what their lines printed, which arrives later in the frame.

local function log(state, kind, text)
  local lines, first = state.lines, true
  for line in (text:sub(1, 50 * LONGEST_LINE) .. "\n"):gmatch "(.-)\r?\n" do
    line = shell.printable((line:sub(1, LONGEST_LINE):gsub("\t", "    ")))
    lines[#lines + 1], first = { kind = kind, text = line, first = first }, false
    if state.scroll > 0 then state.scroll = math.min(state.scroll + 1, MOST_LINES - 1) end
    if #lines > MOST_LINES then table.remove(lines, 1) end
  end
end

function console.prepare(state)
  if state.lines then return end
  state.lines, state.scroll, state.input = {}, 0, field.new()
  state.input.multiline = true
end

-- Takes note of a mod's output, whether the console is open or not.
---@param event ShellEvent
function console.listen(state, event)
  if event.type == "print" or event.type == "warning" then log(state, event.type, event.text or "") end
end

-- The chosen mod, or else the last to load, which is most likely the one being written.
local function current_mod(state)
  local mods = shell.running_mods()
  for i, id in ipairs(mods) do
    if id == state.mod then return id, i, mods end
  end
  return mods[#mods] or "", #mods, mods
end

local function turn_mod(state, by)
  local _, index, mods = current_mod(state)
  if mods[1] then state.mod = mods[(index + by - 1) % #mods + 1] end
end

local function history(state)
  state.history = state.history or shell.recall "console.history"
  return state.history
end

local function remember(state, line)
  local lines, kept = history(state), {}
  if lines[#lines] ~= line then lines[#lines + 1] = line end
  if #lines > MOST_HISTORY then table.remove(lines, 1) end
  for _, each in ipairs(lines) do
    if #each <= LONGEST_REMEMBERED then kept[#kept + 1] = each end
  end
  shell.remember("console.history", kept)
end

local function browse(state, up)
  local lines = history(state)
  local index = (state.browsing or #lines + 1) + (up and -1 or 1)
  if index < 1 or index > #lines + 1 then return end
  if not state.browsing then state.draft = state.input.text end
  state.browsing = lines[index] and index
  field.set(state.input, lines[index] or state.draft)
end

local function new_line(state) field.replace(state.input, state.input.caret, "\n") end

local function run(state)
  local line = state.input.text
  if not line:find "%S" then return end
  local ok, result = shell.console(current_mod(state), line)
  local is_unfinished = not ok and result:find("<eof>", 1, true) and result:find "expected.*near <eof>"
  if is_unfinished and not line:find "\n$" then
    field.set(state.input, line)
    return new_line(state)
  end
  state.scroll, state.browsing = 0, nil
  log(state, "typed", line)
  remember(state, line)
  field.set(state.input, "")
  if not ok and not line:find "\n" then result = result:gsub("^[^/]*/console:1: ", "") end
  if result == "" then return end
  answers[#answers + 1] = ok and { "value", pretty.values(result, math.min(columns, 80)) } or { "error", result }
end

local function find_offer(state)
  local list, start = complete.candidates(current_mod(state), state.input.text:sub(1, state.input.caret))
  offer = list[1] and { list = list, start = start } or nil
end

-- As far as the candidates agree, and after that each in turn.
local function take_offer(state, backward)
  if not offer then return end
  local shared = complete.shared_start(offer.list)
  if not offer.chosen and (#shared > state.input.caret - offer.start or #offer.list == 1) then
    field.replace(state.input, offer.start, shared)
    return find_offer(state)
  end
  offer.chosen = ((offer.chosen or backward and 1 or 0) + (backward and -2 or 0)) % #offer.list + 1
  field.replace(state.input, offer.start, offer.list[offer.chosen])
end

local function scroll(state, lines) state.scroll = ui.clamp(state.scroll + lines, 0, math.max(#state.lines - 1, 0)) end

local function copy_last_answer(state)
  local copied = {}
  for i = #state.lines, 1, -1 do
    if state.lines[i].kind == "typed" then break end
    table.insert(copied, 1, state.lines[i].text)
  end
  shell.set_clipboard(state.input.text ~= "" and state.input.text or table.concat(copied, "\n"))
end

local function up_or_down(state, event)
  local up = event.name == "Up"
  if not field.change_line(state.input, up) then browse(state, up) end
end

local KEYS = {
  Return = function(state, event) (event.shift and new_line or run)(state) end,
  Escape = function(state) state.open = false end,
  Up = up_or_down,
  Down = up_or_down,
  PageUp = function(state) scroll(state, page_lines - 1) end,
  PageDown = function(state) scroll(state, 1 - page_lines) end,
  ["Ctrl+Tab"] = function(state, event) turn_mod(state, event.shift and -1 or 1) end,
  ["Ctrl+L"] = function(state) state.lines, state.scroll = {}, 0 end,
  ["Ctrl+C"] = copy_last_answer,
}

-- A key or text, while it is open.
---@param event ShellEvent
function console.type(state, event)
  local key = ui.key(event)
  if key == "Tab" then return take_offer(state, event.shift) end
  if KEYS[key] then KEYS[key](state, event) elseif not field.event(state.input, event) then return end
  find_offer(state)
end

function console.update(state)
  for i, answer in ipairs(answers) do
    log(state, answer[1], answer[2])
    answers[i] = nil
  end
end

local function draw_header(state, box)
  local _, index, mods = current_mod(state)
  local x, y = box.x + ui.PAD, box.y + HEADER / 2
  x = x + ui.text("Console", x, y, theme.bright) + 16
  for i = math.max(1, index - 3), #mods do
    local button = { mods[i], lit = i == index, choose = function() state.mod = mods[i] end }
    if x + ui.button_width(button) > box.x + box.width - 40 then break end
    x = ui.button(button, x, y)
  end
  ui.hints({ "Ctrl+Tab", "next mod" }, x + 8, y, box.x + box.width - x - 48)
  ui.cross(box.x + box.width - 20, y, function() state.open = false end)
  ui.divider(box.x, box.y + HEADER, box.width)
end

local function pieces_of(text)
  local pieces, from = {}, 1
  repeat
    local after = utf8.offset(text, columns + 1, from) or #text + 1
    pieces[#pieces + 1], from = text:sub(from, after - 1), after
  until from > #text
  return pieces
end

local function draw_lines(state, box)
  local y, x = box.y + box.height - ui.LINE / 2 - 4, box.x + ui.PAD
  if not state.lines[1] then ui.text(WELCOME, x + 18, y, theme.dim, { width = box.width - 46 }) end
  for i = #state.lines - state.scroll, 1, -1 do
    local line = state.lines[i]
    local pieces = pieces_of(line.text)
    for piece = #pieces, 1, -1 do
      if y < box.y + ui.LINE / 2 then return end
      if piece == 1 and line.first and MARKS[line.kind] then ui.text(MARKS[line.kind], x, y, theme.dim) end
      ui.text(pieces[piece], x + 18, y, COLORS[line.kind], { width = box.width - 40 })
      y = y - ui.LINE
    end
  end
end

-- Those of the input's lines that fit, the caret's among them.
local function input_lines(input)
  local lines, caret_line = {}, 1
  for start, line in (input.text .. "\n"):gmatch "()(.-)\n" do
    local caret = input.caret - start + 1
    lines[#lines + 1] = { text = line, caret = caret >= 0 and caret <= #line and caret or nil }
    if lines[#lines].caret then caret_line = #lines end
  end
  local first = math.max(1, caret_line - MOST_INPUT_LINES + 1)
  return table.move(lines, first, math.min(#lines, first + MOST_INPUT_LINES - 1), 1, {})
end

local function draw_input(lines, box)
  ui.fill(box, ui.SUNKEN)
  ui.divider(box.x, box.y, box.width)
  for i, line in ipairs(lines) do
    local top = box.y + 6 + (i - 1) * ui.LINE
    ui.text(i == 1 and "›" or "·", box.x + ui.PAD, top + ui.LINE / 2, theme.accent)
    field.draw_line(line.text, line.caret, ui.box(box.x + ui.PAD + 18, top, box.width - 2 * ui.PAD - 18, ui.LINE))
  end
end

local function draw_footer(state, x, y, width)
  if state.scroll > 0 then return ui.hints({ "PgDn", ("%d more lines below"):format(state.scroll) }, x, y, width) end
  if not offer then return ui.hints(HINTS, x, y, width) end
  local right = x + width
  x = x + ui.text("Tab", x, y, theme.accent, { size = ui.SMALL }) + 12
  for i = math.max(1, (offer.chosen or 1) - 1), #offer.list do
    if right - x < 40 then return end
    local color = i == offer.chosen and theme.bright or theme.dim
    x = x + ui.text(offer.list[i], x, y, color, { size = ui.SMALL, width = right - x }) + 14
  end
end

---@param view Box The game's part of the window.
function console.draw(state, view)
  local box = ui.box(view.x, view.y, view.width, math.floor(now.height * 0.48))
  local lines, bottom = input_lines(state.input), box.y + box.height
  local input_height = #lines * ui.LINE + 12
  local output = ui.box(box.x, box.y + HEADER, box.width, box.height - HEADER - FOOTER - input_height)
  columns, page_lines = math.floor((box.width - 46) / ui.CELL), math.floor(output.height / ui.LINE)
  ui.area(box, { wheel = function(event) scroll(state, 3 * math.floor(event.amount)) end })
  ui.fill(box, ui.BACK, 0.95)
  draw_header(state, box)
  draw_lines(state, output)
  draw_input(lines, ui.box(box.x, output.y + output.height, box.width, input_height))
  draw_footer(state, box.x + ui.PAD, bottom - FOOTER / 2, box.width - 2 * ui.PAD)
  ui.fill(ui.box(box.x, bottom, box.width, 1), theme.accent, 0.6)
end

return console
