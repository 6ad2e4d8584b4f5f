-- The panel beside the game: tabs, a search box, and one page's list with its details below.
local field = require "workshop.field"
local now = require "now"
local theme = require "theme"
local ui = require "workshop.ui"

local TABS, SEARCH, HINTS, ROW = 38, 42, 26, 24

---What each page keeps. A page adds fields of its own.
---@class PageState
---@field search Field
---@field cursor integer The row that the keys act on.
---@field first integer The row at the top.
---@field [string] any

---@class Page
---@field title string
---@field key? string
---@field finds? string What the search box finds. A page without it has no list, and its details fill it.
---@field hints? string[] As for `ui.hints`.
---@field rows? fun(state: PageState): table[] A row with `heading` is drawn by the dock.
---@field draw_row? fun(state: PageState, row: table, box: Box, current: boolean)
---@field choose? fun(state: PageState, row: table, clicked: boolean)
---@field on_key? fun(state: PageState, row: table?, key: string, event: ShellEvent): boolean?
---@field details_height? number
---@field draw_details fun(state: PageState, row: table?, box: Box, focused: boolean?)
---@field dialog? fun(state: PageState, event: ShellEvent) Gets the keys while `state.dialog` is set.

local NAMES = { "tuning", "entities", "rules", "frame" }

---@type table<string, Page>
local pages = {}
for _, name in ipairs(NAMES) do pages[name] = require("workshop." .. name) end

local dock = {}
local visible_rows = 10

---@return number
function dock.width() return now.width >= 1600 and 460 or now.width >= 1200 and 400 or 372 end

---@param name? string Default: the page that shows.
---@return PageState
function dock.page_state(state, name)
  name = name or state.page
  state[name] = state[name] or { search = field.new(), cursor = 1, first = 1 }
  return state[name]
end

---@return string?
function dock.title(state) return state.page and pages[state.page].title end

---@return boolean
function dock.is_inspecting(state) return state.page ~= nil and state.page ~= "tuning" end

---@return boolean
function dock.has_keyboard(state)
  return state.page ~= nil and (state.focused or dock.page_state(state).dialog ~= nil)
end

function dock.release_keyboard(state)
  state.focused = false
  if state.page then dock.page_state(state).dialog = nil end
end

---@param name? string Nil closes the dock.
function dock.show(state, name)
  if state.page then dock.page_state(state).dialog = nil end
  state.page, state.focused = name, name and state.focused
  if dock.is_inspecting(state) then state.inspector = name end
end

local function rows_of(state)
  local page, own = pages[state.page], dock.page_state(state)
  local rows = page.rows and page.rows(own) or {}
  own.cursor = ui.clamp(own.cursor, 1, math.max(#rows, 1))
  return rows
end

local function move_cursor(own, count, by)
  own.cursor = ui.clamp(own.cursor + by, 1, math.max(count, 1))
  own.first = ui.clamp(own.first, own.cursor - visible_rows + 1, own.cursor)
end

local function turn_page(state, by)
  for i, name in ipairs(NAMES) do
    if name == state.page then return dock.show(state, NAMES[(i + by - 1) % #NAMES + 1]) end
  end
end

local function search(state, event)
  local own = dock.page_state(state)
  local before = own.search.text
  if pages[state.page].finds then field.event(own.search, event) end
  if own.search.text == before then return end
  local rows = rows_of(state)
  own.first, own.cursor = 1, rows[1] and rows[1].heading and 2 or 1
end

-- A key or text, while the dock has the keyboard.
---@param event ShellEvent
function dock.type(state, event)
  local page, own, key = pages[state.page], dock.page_state(state), ui.key(event)
  if own.dialog then return page.dialog(own, event) end
  local rows = rows_of(state)
  local row, by = rows[own.cursor], ({ Up = -1, Down = 1, PageUp = -visible_rows, PageDown = visible_rows })[key]
  if by then
    move_cursor(own, #rows, by)
  elseif key == "Tab" then
    turn_page(state, event.shift and -1 or 1)
  elseif key == "Escape" then
    state.focused = false
  elseif key == "Return" then
    if row and page.choose and not event.repeated then page.choose(own, row, false) end
  elseif not (key and page.on_key and page.on_key(own, row, key, event)) then
    search(state, event)
  end
end

local function draw_tabs(state, box)
  local x, y = box.x + 4, box.y + TABS / 2
  for _, name in ipairs(NAMES) do
    local page, current = pages[name], name == state.page
    local tab = ui.box(x, box.y, #page.title * ui.CELL + (page.key and 40 or 20), TABS)
    local hovered = ui.area(tab, { press = function() dock.show(state, name) end })
    if page.key then ui.text(page.key, x + 10, y, theme.accent, { size = ui.SMALL }) end
    ui.text(page.title, x + tab.width - 10, y, (current or hovered) and theme.bright or theme.dim, { align = "right" })
    if current then ui.fill(ui.box(x + 6, box.y + TABS - 2, tab.width - 12, 2), theme.accent) end
    x = x + tab.width
  end
  ui.cross(box.x + box.width - 20, y, function() dock.show(state, nil) end)
  ui.divider(box.x, box.y + TABS, box.width)
end

local function draw_search(state, box)
  local own = dock.page_state(state)
  ui.area(box, { press = function() state.focused, own.dialog = true, nil end })
  field.draw(own.search, box, state.focused and not own.dialog)
  local y = box.y + box.height / 2
  if own.search.text ~= "" then
    return ui.cross(box.x + box.width - 14, y, function() field.set(own.search, "") end)
  end
  ui.text("Find " .. pages[state.page].finds, box.x + 10, y, theme.dim)
  if not state.focused then
    ui.text("F3", box.x + box.width - 9, y, theme.accent, { size = ui.SMALL, align = "right" })
  end
end

local function draw_heading(row, box)
  local x, y = box.x + ui.PAD, box.y + ROW / 2
  if row.open ~= nil then
    draw.path({ -2, -4, 2, 0, -2, 4 }, { x = x + 4, y = y, angle = row.open and math.pi / 2 or 0, color = theme.dim })
    x = x + 16
  end
  local note = ui.text(row.note or "", box.x + box.width - ui.PAD, y, row.note_color or theme.dim,
    { size = ui.SMALL, align = "right", width = 150 })
  local right = box.x + box.width - ui.PAD - note - (row.note and 10 or 0)
  x = x + 10 + ui.text(row.heading, x, y, theme.accent, { width = right - x - 10 })
  ui.divider(x, y, math.max(0, right - x))
end

local function draw_scrollbar(own, count, box)
  if count <= visible_rows then return end
  local height = math.max(24, box.height * visible_rows / count)
  local room, last = box.height - height, count - visible_rows
  local hovered = ui.area(ui.box(box.x + box.width - 10, box.y, 10, box.height), { drag = function(event)
    own.first = 1 + math.floor(ui.clamp((event.y - box.y - height / 2) / room, 0, 1) * last + 0.5)
  end })
  ui.fill(ui.box(box.x + box.width - 6, box.y + room * (own.first - 1) / last, 4, height),
    hovered and theme.dim or theme.faint)
end

---@return table? row The one under the pointer, or else at the cursor.
local function draw_list(state, box)
  local page, own, rows = pages[state.page], dock.page_state(state), rows_of(state)
  local described = rows[own.cursor]
  visible_rows = math.floor(box.height / ROW)
  own.first = ui.clamp(own.first, 1, math.max(#rows - visible_rows + 1, 1))
  ui.area(box, { wheel = function(event) own.first = own.first - 3 * math.floor(event.amount) end })
  for i = own.first, math.min(#rows, own.first + visible_rows - 1) do
    local row, line = rows[i], ui.box(box.x + 1, box.y + (i - own.first) * ROW, box.width - 1, ROW)
    local hovered = ui.area(line, { press = function()
      own.cursor, own.dialog = i, nil
      if page.choose then page.choose(own, row, true) end
    end })
    row.index = i
    local current = i == own.cursor and state.focused
    if hovered and not state.focused then described = row end
    if current or hovered then ui.fill(line, ui.RAISED, current and 1 or 0.7) end
    if current then ui.fill(ui.box(line.x, line.y, 2, ROW), theme.accent) end
    if row.heading then draw_heading(row, line) else page.draw_row(own, row, line, current or hovered) end
  end
  if not rows[1] then ui.text("Nothing found", box.x + box.width / 2, box.y + 40, theme.dim, { align = "center" }) end
  draw_scrollbar(own, #rows, box)
  return described
end

local function hints(state)
  if dock.page_state(state).dialog then return { "Enter", "accept", "Esc", "cancel" } end
  if state.focused then return pages[state.page].hints or { "Tab", "next page", "Esc", "game" } end
  return { "F3", "use the keyboard", "`", "console", "Esc", "close" }
end

---@param box Box
function dock.draw(state, box)
  local page, row = pages[state.page], nil
  local left, width, top, bottom = box.x + ui.PAD, box.width - 2 * ui.PAD, box.y + TABS, box.y + box.height - HINTS
  ui.area(box)
  ui.fill(box, ui.BACK)
  ui.fill(ui.box(box.x, box.y, 1, box.height), ui.EDGE)
  draw_tabs(state, box)
  if page.finds then
    draw_search(state, ui.box(left, top + 9, width, 26))
    row = draw_list(state, ui.box(box.x, top + SEARCH, box.width, bottom - page.details_height - top - SEARCH - 2))
    top = bottom - page.details_height
    ui.divider(box.x, top, box.width)
  end
  page.draw_details(dock.page_state(state), row, ui.box(left, top, width, bottom - top), state.focused)
  ui.divider(box.x, bottom, box.width)
  ui.hints(hints(state), left, bottom + HINTS / 2, width)
end

return dock
