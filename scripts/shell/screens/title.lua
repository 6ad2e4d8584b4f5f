-- The game's name and the main menu, over a game that the autopilot plays.
local actions = require "actions"
local game_options = require "game_options"
local menu = require "menu_rows"
local now = require "now"
local page = require "page"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local COUNTS = { "One player", "Two players", "Three players", "Four players" }
local HINTS = { page.SELECT, { "Tune", key = "F1" }, { "Full screen", key = "F11" } }
local ECHOES, MENU_WIDTH = 5, 340

---@type Screen
local title = {}

local looked_at, saves, best

-- The disk is read when the game changes, not on every frame.
local function look_at_files()
  if looked_at == now.about then return end
  looked_at, saves, best = now.about, #shell.kept_files "save", nil
  for _, score in ipairs(shell.scores(now.about.board)) do
    if not score.practice then best = best or score end
  end
end

local function open_saves()
  looked_at = nil -- Some may be deleted there.
  screens.open("kept", { kind = "save" })
end

---@param players integer
local function begin(players)
  if game_options.list()[1] then screens.open("setup", { players = players }) else actions.new_game(players) end
end

-- Everything keeps to the left, since most games are played in the middle.
local function margin() return now.zoom > 1 and 56 or math.max(84, math.min(screens.width * 0.09, 200)) end

-- On a phone that is held sideways, the menu is beside the name and not below it.
local function name_room() return screens.width - 2 * margin() - (page.is_low() and MENU_WIDTH or 0) end

function title.room()
  if page.is_low() then return 760, 340 end
  return 420, 720
end

---@return Menu
local function layout()
  look_at_files()
  local items = { saves > 0 and { label = "Continue", choose = actions.continue } or nil }
  for players = now.about.min_players, now.about.players do
    local label = now.about.players == now.about.min_players and (saves > 0 and "New game" or "Play") or COUNTS[players]
    items[#items + 1] = { label = label, choose = function() begin(players) end }
  end
  if saves > 1 then items[#items + 1] = { label = "Saved games", choose = open_saves } end
  items[#items + 1] = actions.link("High scores", "scores")
  items[#items + 1] = actions.link("Mods", "mods")
  items[#items + 1] = actions.link("Controls", "controls")
  items[#items + 1] = actions.link("Options", "options")
  items[#items + 1] = actions.quit()
  local list = { items = items, x = margin() - 34, y = screens.height / 2 - 44, width = MENU_WIDTH,
    row = math.min(42, 320 / #items), size = 18, blinks = true }
  if page.is_low() then list.x, list.y = screens.width - MENU_WIDTH - 20, (screens.height - #items * list.row) / 2 end
  return list
end

function title.event(state, event)
  local list = layout()
  if event.command == "back" and not shell.in_page() then state.focus = #list.items end
  return menu.event(state, list, event)
end

-- The name recedes into the distance in fainter copies, whose vanishing point drifts.
local function draw_name(left, baseline)
  local style = { size = 108, color = theme.accent }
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

function title.draw(state)
  local list, left, top = layout(), margin(), screens.height / 2 - (page.is_low() and 190 or 360)
  draw_shade()
  draw_name(left, top + 214)
  if now.about.tagline then draw_line(now.about.tagline, top + 246, 14, theme.text) end
  local mods = other_mods()
  if #mods > 0 then draw_line("with " .. table.concat(mods, " + "), top + 278, 11, theme.accent) end
  if best then draw_line(("Best  %s  %s"):format(text.score(best.points), best.initials), top + 56, 14, theme.gold) end
  menu.draw(state, list)
  if now.zoom == 1 then widgets.hints(HINTS, left, screens.height - 44, true) end
end

return title
