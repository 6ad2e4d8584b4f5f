-- The ways to play, and the chosen one's name and menu, over a game of it that the autopilot plays.
local actions = require "actions"
local game_options = require "game_options"
local menu = require "menu_rows"
local now = require "now"
local page = require "page"
local screens = require "screens"
local strip = require "tile_strip"
local text = require "text"
local theme = require "theme"
local tiles = require "tiles"
local widgets = require "widgets"

local COUNTS = { "One player", "Two players", "Three players", "Four players" }
local HINTS = { page.SELECT, { "Next mode", key = "Right", pad = "Right" }, { "Tune", key = "F1" },
  { "Full screen", key = "F11" } }
local ECHOES, MENU_WIDTH = 5, 300

---@type Screen
local title = {}

---@param players integer
local function begin(players)
  if game_options.list()[1] then screens.open("setup", { players = players }) else actions.new_game(players) end
end

local function open_saves() screens.open("kept", { kind = "save" }) end

-- Everything keeps to the left, since most games are played in the middle.
local function margin() return now.zoom > 1 and 56 or math.max(84, math.min(screens.width * 0.09, 200)) end

-- On a phone that is held sideways, the menu is beside the name and not below it.
local function name_room() return screens.width - 2 * margin() - (page.is_low() and MENU_WIDTH or 0) end

function title.room()
  if page.is_low() then return 760, 340 end
  return 420, 720
end

-- The top of the name's part of the screen, which is in the middle of a tall one.
local function top() return math.max(0, screens.height - (page.is_low() and 340 or 720)) / 2 end

---@return Box
local function strip_box()
  local height, left = strip.height(page.is_low() and 132 or now.zoom > 1 and 150 or 184), margin() - 42
  return { x = left, y = top() + (page.is_low() and 330 or now.zoom > 1 and 712 or 668) - height, height = height,
    width = page.is_low() and name_room() + 84 or screens.width - 2 * left }
end

---@param save KeptFile
---@return MenuItem
local function continue_item(save)
  return { label = "Continue", help = tiles.describe_save(save), choose = function() actions.continue(save.mark) end }
end

---@return Menu
local function layout()
  local saves = tiles.saves()
  local items = { saves[1] and continue_item(saves[1]) or nil }
  for players = now.about.min_players, now.about.players do
    local label = now.about.players == now.about.min_players and (saves[1] and "New game" or "Play") or COUNTS[players]
    items[#items + 1] = { label = label, choose = function() begin(players) end }
  end
  if saves[2] then items[#items + 1] = { label = "Saved games", choose = open_saves } end
  items[#items + 1] = actions.link("High scores", "scores")
  items[#items + 1] = actions.link("Mods", "mods")
  items[#items + 1] = actions.link("Controls", "controls")
  items[#items + 1] = actions.link("Options", "options")
  items[#items + 1] = actions.quit()
  local y = top() + (page.is_low() and 10 or now.zoom > 1 and 216 or 196)
  local room = page.is_low() and 320 or strip_box().y - y - 18
  local row = math.min(42, room / #items)
  return { items = items, x = page.is_low() and screens.width - MENU_WIDTH - 20 or margin() - 34, width = MENU_WIDTH,
    y = y + (room - #items * row) / 2, row = row, size = math.min(18, row * 0.55), blinks = true }
end

function title.enter() tiles.forget() end

function title.event(state, event)
  if event.type == "mods_changed" then tiles.forget() end
  local list = layout()
  if event.command == "back" and not shell.in_page() then state.focus = #list.items end
  return strip.event(state, strip_box(), event, list.items[1].choose) or menu.event(state, list, event)
end

function title.update(state, _, seconds) strip.update(state, strip_box(), seconds) end

-- The name recedes into the distance in fainter copies, whose vanishing point drifts.
local function draw_name(left, baseline)
  local style = { size = 84, color = theme.accent }
  local name = text.fit(now.about.title:upper(), 3000, style)
  style.size = text.size_to_fit(name, math.min(name_room(), 900), style)
  local half, y = draw.measure(name, style) / 2, baseline - style.size / 2
  left = left - style.size * 0.1 -- A letter has room on each side, which shows at this size.
  for echo = ECHOES, 1, -1 do
    style.x, style.y = left + half + echo * 2.5 * math.sin(now.clock * 0.5), y + echo * 3.2
    style.scale, style.alpha, style.width = 1 - echo * 0.014, 0.5 - echo * 0.08, 1.3
    draw.text(name, -half, -style.size / 2, style)
  end
  style.x, style.y, style.scale, style.alpha, style.width = left + half, y, 1, 1, style.size / 17
  draw.text(name, -half, -style.size / 2, style)
  style.color, style.width = theme.bright, style.size / 48
  draw.text(name, -half, -style.size / 2, style)
end

local function draw_line(line, y, size, color)
  local style = { size = size, color = color }
  if now.zoom > 1 then style.size = math.max(8, text.size_to_fit(line:upper(), name_room() - 1, style)) end
  draw.text(text.fit(line:upper(), name_room(), style), margin(), y, style)
end

local function draw_shade()
  if now.zoom > 1 then return page.veil(0.55) end
  local right, bottom, dark, clear = margin() + 620, screens.height, theme.veil .. "d0", theme.veil .. "00"
  draw.polygon({ 0, 0, right, 0, right, bottom, 0, bottom }, { fill = true, colors = { dark, clear, clear, dark } })
  local from, to = strip_box().y - 90, strip_box().y + 60
  draw.polygon({ 0, from, screens.width, from, screens.width, to, 0, to },
    { fill = true, colors = { clear, clear, dark, dark } })
  draw.rect(0, to, screens.width, bottom - to, { fill = dark })
end

---A mod that has put its own name in the title needs no second mention.
---@return string[]
local function other_mods()
  local names = {}
  for _, name in ipairs(now.about.mods) do
    if name:upper() ~= now.about.title:upper() then names[#names + 1] = name end
  end
  return names
end

-- Beside the menu: what a saved game holds, and what the tile is.
---@param list Menu
local function draw_notes(list)
  local x, box, tile = list.x + list.width + 10, strip_box(), tiles.current()
  local style = { size = 10, color = theme.good }
  if now.zoom > 1 then return end
  if list.items[1].help then
    draw.text(text.fit(list.items[1].help:upper(), 500, style), list.x + 200, list.y + list.row / 2 - 5, style)
  end
  if not tile then return end
  style = { size = 11, font = "mono", color = theme.text, align = "right" }
  local lines = text.wrap(tile.description or "", math.min(460, box.x + box.width - x - 60), style, 3)
  widgets.lines(lines, box.x + box.width - 42, box.y - 16 - 20 * #lines, style)
end

function title.draw(state)
  local list, left, y = layout(), margin(), top() + (page.is_low() and 104 or 124)
  draw_shade()
  draw_name(left, y)
  if now.about.tagline then draw_line(now.about.tagline, y + 30, 13, theme.text) end
  local mods = other_mods()
  local saved = now.zoom > 1 and list.items[1].help
  if saved then draw_line("Saved: " .. saved, y + 56, 11, theme.good) end
  if #mods > 0 then draw_line("with " .. table.concat(mods, " + "), y + (saved and 76 or 56), 11, theme.accent) end
  menu.draw(state, list)
  if state.shown then draw_notes(list) end -- Their font is slow to find, and the first frame should not wait.
  state.shown = true
  strip.draw(state, strip_box())
  if now.zoom == 1 then widgets.hints(HINTS, left, top() + 690, true) end
end

return title
