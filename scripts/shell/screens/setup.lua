-- The game's options, before it begins. Open it with `players`.
local actions = require "actions"
local game_options = require "game_options"
local menu = require "menu_rows"
local now = require "now"
local page = require "page"
local screens = require "screens"
local theme = require "theme"
local widgets = require "widgets"

local ROW, MOST_ROWS, ROWS_ON_PHONE = 44, 10, 6
local HINTS = { { "Change", key = "Right", pad = "Right" }, page.SELECT, page.BACK }
local HELP_STYLE = { size = 11, font = "mono", align = "center", color = theme.text }

---@param tunable TunableEntry
local function option_item(tunable)
  local value = game_options.shown(tunable):upper()
  return {
    label = tunable.option.label, help = tunable.help, value = value, reserve = draw.measure(value, { size = 14 }) + 40,
    adjust = function(direction)
      local chosen, reason = shell.choose_option(tunable.name, game_options.stepped(tunable, direction))
      now.refresh(true)
      if not chosen then actions.refuse("Cannot change that", reason) end
    end,
  }
end

local function layout(state)
  local items = { { label = "Start", choose = function() actions.new_game(state.players) end } }
  for _, tunable in ipairs(game_options.list()) do items[#items + 1] = option_item(tunable) end
  items[#items + 1] = { label = "Back", choose = screens.close }
  local rows = math.min(#items, page.is_low() and ROWS_ON_PHONE or MOST_ROWS)
  local box = page.box(page.is_narrow() and 440 or 700, page.HEADER + rows * ROW + 70)
  return { items = items, x = box.x + 24, y = box.y + page.HEADER, width = box.width - 48, row = ROW, size = 16,
    rows = rows }, box
end

local setup = page.screen(layout, function(state, box, list)
  page.draw(box, now.about.title, HINTS)
  widgets.paragraph(menu.focused(state, list).help or "", box.x + box.width / 2, box.y + box.height - 54,
    box.width - 60, HELP_STYLE, 2)
end)
setup.title = "New game"

return setup
