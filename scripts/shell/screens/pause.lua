-- The menu in the middle of a game.
local actions = require "actions"
local now = require "now"
local page = require "page"
local screens = require "screens"
local theme = require "theme"

local ROW = 42

local function layout()
  local items = {
    { label = "Resume", choose = screens.close },
    { label = "Restart", choose = function() actions.leave "restart" end },
    actions.link("Mods", "mods"),
    actions.link("Controls", "controls"),
    actions.link("Options", "options"),
    { label = "Back to title", choose = function() actions.leave "title" end },
    actions.quit(),
  }
  local box = page.box(400, page.HEADER + #items * ROW + 56)
  return { items = items, x = box.x + 20, y = box.y + page.HEADER, width = box.width - 40, row = ROW, size = 17,
    centered = true }, box
end

local pause = page.screen(layout, function(_, box)
  page.draw(box, "Paused", { page.SELECT, { "Resume", key = "Esc", pad = "B" } }, 0.25)
  draw.text(now.status.practice and "PRACTICE RUN - LEAVING SAVES IT" or "LEAVING SAVES THIS GAME",
    box.x + box.width / 2, box.y + box.height - 36, { size = 10, align = "center", color = theme.dim })
end)
pause.title = "Menu"

local menu_event = pause.event --[[@as function]]

function pause.event(state, event)
  local taken = menu_event(state, event)
  screens.get_ready()
  return taken
end

function pause.update(_, wants) wants.hide_hud = false end

return pause
