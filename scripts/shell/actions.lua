-- Things that several screens offer.
local game_options = require "game_options"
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

---@param mark? integer Default: the newest save.
function actions.continue(mark)
  local begun, reason = shell.continue_game(mark)
  if not begun then actions.refuse("Cannot continue", reason .. "\nNo saved game has been changed.") end
end

---@param id string
function actions.choose_game(id)
  local begun, reason = shell.choose_game(id)
  now.refresh()
  if not begun then actions.refuse("Cannot switch", reason) end
end

---@param path string A save or a replay.
local function open_stored(path)
  if shell.stored_kind(path) == "replay" then return shell.open_replay(path) end
  local begun, reason = shell.open_save(path)
  if not begun then actions.refuse("Cannot open", reason) end
end

---@alias Exit "quit"|"title"|"restart"|"switch"|"open"

---@type table<Exit, fun(game: string)>
local EXITS = {
  quit = function() shell.quit(true) end,
  title = function() shell.attract() end,
  restart = function() actions.new_game(now.status.players) end,
  switch = actions.choose_game,
  open = open_stored,
}

---@param exit Exit
---@param game? string The one to switch to, or the file to open.
function actions.leave_anyway(exit, game) EXITS[exit](game or "") end

-- Leaves the game in progress; or, if it cannot be saved, asks first.
---@param exit Exit
---@param game? string
function actions.leave(exit, game)
  if exit == "quit" then return shell.quit() end
  local kept, reason = shell.keep_game()
  if kept then return actions.leave_anyway(exit, game) end
  screens.open("unsaved", { exit = exit, game = game, text = reason })
end

-- A menu item that opens a screen.
---@param label string
---@param screen string
---@return MenuItem
function actions.link(label, screen)
  return { label = label, choose = function() screens.open(screen) end }
end

-- A menu item that changes one of the game's options.
---@param tunable TunableEntry
---@return MenuItem
function actions.option(tunable)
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

-- Nothing in a page, which is left by closing it.
---@return MenuItem?
function actions.quit() return not shell.in_page() and { label = "Quit", choose = shell.quit } or nil end

return actions
