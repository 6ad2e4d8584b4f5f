-- What works on every screen: full screen, opening what is dropped, and word of reloads, pads and new mods.
local actions = require "actions"
local now = require "now"
local screens = require "screens"
local toasts = require "overlays.toasts"

---@type Layer
local system = {}

local function notice_new_mods(state)
  local known = state.known
  state.known = {}
  for id, mod in pairs(shell.mods()) do
    state.known[id] = true
    if known and not known[id] and not mod.loaded then
      toasts.show(("New mod: %s. See Mods in the menu."):format(mod.name))
    end
  end
end

local function install(state, path)
  local id, detail = shell.install(path)
  if not id then return toasts.show("Not installed: " .. detail, "trouble") end
  if state.known then state.known[id] = true end
  local mod = shell.mods()[id]
  local turned_on = not mod.game and now.status.mode ~= "replay" and shell.enable_mod(id, true)
    and shell.mods()[id].loaded
  toasts.show(("Installed %s%s"):format(mod.name, turned_on and " and turned it on." or ". See Mods in the menu."))
  if not detail then return end
  toasts.show("The copy that it replaced is kept in " .. (shell.in_page() and "your files" or detail))
end

-- Failures and mods that were left out have a place of their own on the screen.
local function is_shown_elsewhere(warning)
  now.refresh()
  for _, problem in ipairs(shell.problems()) do
    if warning:find(problem, 1, true) then return true end
  end
  return now.status.failure and warning:find(now.status.failure, 1, true)
end

---@param event ShellEvent
local function is_full_screen_key(event)
  return event.type == "key" and (event.name == "F11" or event.alt and event.name == "Return")
end

function system.event(state, event)
  if is_full_screen_key(event) then
    if event.down and not event.repeated then shell.set_setting("full_screen", not shell.setting "full_screen") end
    return true
  elseif event.type == "notice" or event.type == "warning" and not is_shown_elsewhere(event.text) then
    toasts.show(event.text, "trouble")
  elseif event.type == "unsaved" and screens.top() ~= "unsaved" then -- Closing the window a second time quits.
    screens.open("unsaved", { exit = "quit", text = event.text })
    return true
  elseif event.type == "saving_again" then
    toasts.show("This game is being saved again", "done")
  elseif event.type == "ready" or event.type == "mods_changed" then
    notice_new_mods(state)
  elseif event.type == "drop" then
    if shell.stored_kind(event.text) then actions.leave("open", event.text) else install(state, event.text) end
  elseif event.type == "news" then
    toasts.show(event.text)
  elseif event.type == "plugged" then
    toasts.show(("%s connected"):format(event.text or "Gamepad"), "done")
  elseif event.type == "shell_reloaded" then
    toasts.show("Menus reloaded", "done")
  end
end

function system.update(state)
  local status = now.status
  if status.reloads > (state.reloads or 0) and status.games == state.games then
    toasts.show(("Reloaded in %.0f ms"):format(math.max(1, status.reload_seconds * 1000)), "done")
  end
  state.reloads, state.games = status.reloads, status.games
end

return system
