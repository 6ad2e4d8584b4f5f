-- Things that several screens offer.
local now = require "now"
local screens = require "screens"
local theme = require "theme"

local actions = {}

---@param heading string
---@param reason? string
function actions.refuse(heading, reason)
  theme.blip "refuse"
  screens.open("message", { heading = heading, text = reason or "" })
end

---@param players integer
function actions.new_game(players)
  local begun, reason = shell.new_game(players)
  if not begun and now.status.loaded then actions.refuse("Cannot start", reason) end
end

-- A menu item that opens a screen.
---@param label string
---@param screen string
---@return MenuItem
function actions.link(label, screen)
  return { label = label, choose = function() screens.open(screen) end }
end

return actions
