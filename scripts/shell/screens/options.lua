-- Sound, picture and comfort, and the preferences that the game declares.
local actions = require "actions"
local game_options = require "game_options"
local menu = require "menu_rows"
local page = require "page"
local screens = require "screens"
local theme = require "theme"
local widgets = require "widgets"

local LIST_HEIGHT, THINNEST_ROW, MOST_ROWS, STEP = 440, 33, 15, 10
local HELP_STYLE = { size = 10, align = "center", color = theme.dim }

---@param setting Setting
local function slider(label, setting, help)
  local value = shell.setting(setting)
  local function set(steps)
    local wanted = math.max(0, math.min(100, math.floor(steps + 0.5) * STEP))
    if wanted ~= value then shell.set_setting(setting, wanted) end
  end
  return {
    label = label, help = help, share = value / 100, value = value == 0 and "OFF" or value .. "%",
    adjust = function(step) set(value / STEP + step) end,
    slide = function(share) set(share * 100 / STEP) end,
  }
end

---@param on boolean
---@param flip function
---@return MenuItem
local function check_box(label, on, flip, help)
  return {
    label = label, help = help, value = on and "ON" or "OFF", choose = flip, adjust = flip, reserve = 90,
    draw = function(x, y, width) widgets.check(on, x + width - 106, y, theme.accent) end,
  }
end

---@param setting Setting
local function switch(label, setting, help)
  local on = shell.setting(setting)
  return check_box(label, on, function() shell.set_setting(setting, not on) end, help)
end

---@param tunable TunableEntry
local function preference(tunable)
  local item = actions.option(tunable)
  return tunable.type == "boolean" and check_box(item.label, tunable.value ~= 0, item.adjust, item.help) or item
end

-- It goes round, so that a click alone reaches every speed.
local function game_speed()
  local speed, slowest = game_options.speed(), game_options.SLOWEST
  return {
    label = "Game speed", value = speed .. "%", help = "A run that is slowed at any time is listed as practice",
    adjust = function(step)
      local wanted = (speed // STEP + step) * STEP
      shell.set_setting("game_speed", wanted > 100 and slowest or wanted < slowest and 100 or wanted)
    end,
  }
end

local function layout()
  local items = {
    slider("Volume", "volume", "All sound, menus included"),
    slider("Game sounds", "effects_volume", "The game's own sounds"),
    slider("Music", "music_volume", "The music of the game and its title"),
    slider("Glow", "glow", "The halo around lines. Off is fastest"),
    slider("Screen shake", "shake", "No game or mod can shake the view more than this"),
    switch("Reduce flashing", "reduce_flashing", "Large areas change brightness slowly, whatever a mod draws"),
    switch("Full screen", "full_screen", "Also F11 or Alt+Enter"),
    not shell.in_page()
      and switch("Pause in background", "pause_unfocused", "Turn it off to keep playing beside your editor") or nil,
  }
  items[#items + 1] = game_speed()
  for _, tunable in ipairs(game_options.preferences()) do items[#items + 1] = preference(tunable) end
  items[#items + 1] = actions.link("Controls", "controls")
  items[#items + 1] = { label = "Back", choose = screens.close }
  local rows = math.min(#items, page.is_low() and 9 or MOST_ROWS)
  local row = math.max(THINNEST_ROW, page.is_narrow() and 52 or LIST_HEIGHT / #items)
  local box = page.box(page.is_narrow() and 560 or 700, page.HEADER + rows * row + 60)
  return { items = items, x = box.x + 24, y = box.y + page.HEADER, width = box.width - 48, row = row, size = 15,
    rows = rows }, box
end

local options = page.screen(layout, function(state, box, list)
  page.draw(box, "Options", { { "Less", key = "Left", pad = "Left" }, { "More", key = "Right", pad = "Right" },
    page.SELECT, page.BACK })
  local help = menu.focused(state, list).help or ""
  widgets.paragraph(help:upper(), box.x + box.width / 2, box.y + box.height - 46, box.width - 60, HELP_STYLE, 2)
end)
options.title = "Options"

return options
