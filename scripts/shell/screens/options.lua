-- Sound, picture and comfort.
local actions = require "actions"
local menu = require "menu_rows"
local page = require "page"
local screens = require "screens"
local theme = require "theme"
local widgets = require "widgets"

local ROW, STEP = 44, 10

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

---@param setting Setting
local function switch(label, setting, help)
  local on = shell.setting(setting)
  local function flip() shell.set_setting(setting, not on) end
  return {
    label = label, help = help, value = on and "ON" or "OFF", choose = flip, adjust = flip,
    draw = function(x, y, width) widgets.check(on, x + width - 106, y, theme.accent) end,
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
    actions.link("Controls", "controls"),
    { label = "Back", choose = screens.close },
  }
  if not shell.in_page() then
    table.insert(items, #items - 1,
      switch("Pause in background", "pause_unfocused", "Turn it off to keep playing beside your editor"))
  end
  local box = page.box(700, page.HEADER + #items * ROW + 60)
  return { items = items, x = box.x + 24, y = box.y + page.HEADER, width = box.width - 48, row = ROW, size = 16 }, box
end

local options = page.screen(layout, function(state, box, list)
  page.draw(box, "Options", { { "Less", key = "Left", pad = "Left" }, { "More", key = "Right", pad = "Right" },
    page.SELECT, page.BACK })
  local help = menu.focused(state, list).help or ""
  draw.text(help:upper(), box.x + box.width / 2, box.y + box.height - 38,
    { size = 10, align = "center", color = theme.dim })
end)
options.title = "Options"

return options
