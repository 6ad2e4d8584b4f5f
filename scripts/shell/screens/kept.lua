-- Every saved game, or every recent replay, newest first. Open it with `kind`: "save" or "last".
local actions = require "actions"
local menu = require "menu_rows"
local page = require "page"
local theme = require "theme"
local tiles = require "tiles"

local HEADINGS = { save = "Saved games", last = "Recent games" }
local SAVE_HINTS = { { "Continue", key = "Enter", pad = "A" }, { "Delete", key = "Del", pad = "X" }, page.BACK }
local DOOMED_HINTS = { { "Delete it for good", key = "Del", pad = "X" }, { "Keep it", key = "Esc", pad = "B" } }
local REPLAY_HINTS = { { "Watch", key = "Enter", pad = "A" }, page.BACK }

---@type Screen
local kept = {}

function kept.enter(state)
  tiles.forget()
  state.files, state.title = state.kind == "save" and tiles.saves() or shell.kept_files "last", HEADINGS[state.kind]
end

---@param file KeptFile
local function open(state, file)
  if state.kind == "save" then actions.continue(file.mark) else shell.watch("last", file.mark) end
  kept.enter(state)
end

local function layout(state)
  local items = {}
  for i, file in ipairs(state.files) do
    local label = file.date:gsub(" ", "   ") .. (state.kind == "save" and "   " .. tiles.describe_save(file) or "")
    items[i] = { label = label, reserve = 80, choose = function() open(state, file) end,
      value = state.doomed == i and "DELETE?" or i == 1 and "NEWEST" or nil }
  end
  return page.list(items, state.kind == "save" and 900 or 620, 13)
end

local function delete(state, file)
  local deleted, reason = shell.delete_save(file.mark)
  kept.enter(state)
  if deleted then theme.blip "back" else actions.refuse("Cannot delete", reason) end
end

function kept.event(state, event)
  local list, doomed = layout(state), state.doomed
  menu.focused(state, list)
  local file = state.kind == "save" and state.files[state.focus]
  if event.down and not event.repeated then state.doomed = nil end
  if event.command == "erase" and file then
    if doomed == state.focus then delete(state, file) else state.doomed = state.focus end
    return true
  end
  return doomed and event.command == "back" or page.closed_by(event) or menu.event(state, list, event)
end

function kept.draw(state)
  local list, box = layout(state)
  local hints = state.doomed and DOOMED_HINTS or state.kind == "save" and SAVE_HINTS or REPLAY_HINTS
  page.draw(box, state.title, (state.files[state.focus or 1] or state.doomed) and hints or { page.SELECT, page.BACK })
  menu.draw(state, list)
end

return kept
