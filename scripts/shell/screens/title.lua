-- The game's name and the main menu, over a game that the autopilot plays.
local actions = require "actions"
local menu = require "menu"
local now = require "now"
local page = require "page"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local COUNTS = { "One player", "Two players", "Three players", "Four players" }
local ECHOES = 5

---@type Screen
local title = {}

local looked_at, has_save, best

-- The disk is read when the game changes, not on every frame.
local function look_at_files()
  if looked_at == now.about then return end
  looked_at, has_save, best = now.about, shell.kept_files().save, nil
  for _, score in ipairs(shell.scores(now.about.board)) do
    if not score.practice then best = best or score end
  end
end

local function continue()
  local begun, reason = shell.continue_game()
  if not begun then actions.refuse("Cannot continue", reason .. "\nThe saved game has been kept.") end
end

---@return Menu
local function layout()
  look_at_files()
  local items = { has_save and { label = "Continue", choose = continue } or nil }
  for players = 1, now.about.players do
    local label = now.about.players == 1 and (has_save and "New game" or "Play") or COUNTS[players]
    items[#items + 1] = { label = label, choose = function() actions.new_game(players) end }
  end
  items[#items + 1] = actions.link("High scores", "scores")
  items[#items + 1] = actions.link("Mods", "mods")
  items[#items + 1] = actions.link("Controls", "controls")
  items[#items + 1] = actions.link("Options", "options")
  items[#items + 1] = { label = "Quit", choose = shell.quit }
  local row = math.min(42, 320 / #items)
  return { items = items, x = screens.width / 2 - 220, y = screens.height / 2 + 118 - #items * row / 2, width = 440,
    row = row, size = 18, centered = true, blinks = true }
end

function title.event(state, event)
  local list = layout()
  if event.command == "back" then state.focus = #list.items end
  return menu.event(state, list, event)
end

-- The name recedes into the distance in fainter copies, whose vanishing point drifts.
local function draw_name(x, y)
  local style = { size = 96, align = "center", color = theme.accent }
  local name = text.fit(now.about.title:upper(), 3000, style)
  style.size = text.size_to_fit(name, math.min(screens.width - 140, 900), style)
  for echo = ECHOES, 1, -1 do
    style.x, style.y = x + echo * 2.5 * math.sin(now.clock * 0.5), y + echo * 3.2
    style.scale, style.alpha, style.width = 1 - echo * 0.014, 0.42 - echo * 0.07, 1.3
    draw.text(name, 0, -style.size / 2, style)
  end
  style.x, style.y, style.scale, style.alpha, style.width = x, y, 1, 1, style.size / 17
  draw.text(name, 0, -style.size / 2, style)
  style.color, style.width = theme.bright, style.size / 48
  draw.text(name, 0, -style.size / 2, style)
end

local function draw_line(line, y, size, color)
  local style = { size = size, align = "center", color = color }
  draw.text(text.fit(line:upper(), screens.width - 100, style), screens.width / 2, y, style)
end

function title.draw(state)
  local list, middle, top = layout(), screens.width / 2, screens.height / 2 - 360
  page.veil(0.5)
  draw_name(middle, top + 165)
  if now.about.tagline then draw_line(now.about.tagline, top + 252, 14, theme.text) end
  widgets.rule(middle, top + 288, 620)
  if #now.about.mods > 0 then draw_line("with " .. table.concat(now.about.mods, " + "), top + 300, 10, theme.dim) end
  if best then draw_line(("Best  %s  %s"):format(text.score(best.points), best.initials), top + 40, 14, theme.gold) end
  menu.draw(state, list)
  widgets.hints({ page.SELECT, { "Tune", key = "F1" }, { "Full screen", key = "F11" } }, middle, screens.height - 36)
end

return title
