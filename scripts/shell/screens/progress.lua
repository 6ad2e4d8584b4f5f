-- The mods that have a profile, and a way to reset each.
local actions = require "actions"
local menu = require "menu_rows"
local page = require "page"
local theme = require "theme"

local HINTS = { { "Reset", key = "Enter", pad = "A" }, page.BACK }
local DOOMED_HINTS = { { "Reset it for good", key = "Enter", pad = "A" }, { "Keep it", key = "Esc", pad = "B" } }

---@type Screen
local progress = { title = "Progress" }

function progress.enter(state)
  state.mods = {}
  for _, mod in pairs(shell.mods()) do
    if mod.has_profile then state.mods[#state.mods + 1] = { id = mod.id, name = mod.name } end
  end
end

local function reset(state, mod)
  if mod.is_reset then return end
  if state.doomed ~= mod.id then
    state.doomed = mod.id
    return
  end
  local done, reason = shell.reset_profile(mod.id)
  state.doomed, mod.is_reset = nil, done
  if not done then actions.refuse("Cannot reset", reason) end
end

local function layout(state)
  local items = {}
  for i, mod in ipairs(state.mods) do
    items[i] = { label = mod.name, reserve = 260, choose = function() reset(state, mod) end,
      value = mod.is_reset and "RESET" or state.doomed == mod.id and "AGAIN TO LOSE IT ALL" or nil }
  end
  return page.list(items, 660)
end

progress.room = page.room(layout)

function progress.event(state, event)
  if event.repeated and event.type ~= "click" and event.command == "accept" then return true end
  if state.doomed and event.command == "back" then
    state.doomed = nil
    theme.blip "back"
    return true
  end
  local focus = state.focus
  local taken = page.closed_by(event) or menu.event(state, (layout(state)), event)
  if focus and state.focus ~= focus and event.type ~= "click" then state.doomed = nil end
  return taken
end

function progress.draw(state)
  local list, box = layout(state)
  page.draw(box, "Reset progress", state.doomed and DOOMED_HINTS or state.mods[state.focus or 1] and HINTS
    or { page.SELECT, page.BACK })
  menu.draw(state, list)
end

return progress
