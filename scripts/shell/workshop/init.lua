-- The workshop, as one overlay: the dock, the console, the time bar and the errors. See docs/workshop.md.
local bar = require "workshop.bar"
local clock = require "workshop.clock"
local console = require "workshop.console"
local dock = require "workshop.dock"
local entities = require "workshop.entities"
local errors = require "workshop.errors"
local frame = require "workshop.frame"
local now = require "now"
local screens = require "screens"
local tuning = require "workshop.tuning"
local ui = require "workshop.ui"
local widgets = require "widgets"

local COVERING = { title = true, pause = true } -- Screens that give way to the inspector.
local LASTING = { title = true, game_over = true } -- Screens on which Escape closes the dock first.

---@type Layer
local workshop = {}

local view = ui.box(0, 0, 0, 0) -- What is left for the game.
local shows_bar = false
local console_key_went_down = false -- In this frame, so the text that it types is not meant.
local console_key_is_typing = false -- It went down in a tool, and what it types decides whether it was meant as text.

local function prepare(state)
  state.dock, state.console, state.clock = state.dock or {}, state.console or {}, state.clock or clock.state
  clock.state = state.clock
  console.prepare(state.console)
end

local function hides_screen(state) return dock.is_inspecting(state.dock) and COVERING[screens.top()] end

local function toggle_console(state)
  state.console.open, console_key_went_down = not state.console.open, true
  dock.release_keyboard(state.dock)
end

local function toggle_keyboard(state)
  if dock.has_keyboard(state.dock) then return dock.release_keyboard(state.dock) end
  state.dock.page, state.dock.focused, state.console.open = state.dock.page or "tuning", true, false
  local search = dock.page_state(state.dock).search
  search.selected = search.text ~= ""
end

local TOOL_KEYS = {
  F1 = function(state) dock.show(state.dock, state.dock.page ~= "tuning" and "tuning" or nil) end,
  F2 = function(state)
    dock.show(state.dock, not dock.is_inspecting(state.dock) and (state.dock.inspector or "entities") or nil)
  end,
  F3 = toggle_keyboard,
}

local function is_typing(state) return state.console.open or dock.has_keyboard(state.dock) end

-- On some keyboards the console's key has a character that is needed, such as the Hungarian 0. One that no line of Lua
-- can begin with still closes an empty console.
local function is_toggling_text(state, text)
  return state.console.open and state.console.input.text == "" and text:find "^[\128-\255]"
end

---@return boolean taken
local function on_console_key(state, event)
  if event.type == "text" then
    local unmeant, toggles = console_key_went_down, console_key_is_typing and is_toggling_text(state, event.text)
    if toggles then toggle_console(state) end
    console_key_went_down, console_key_is_typing = false, false
    return unmeant or toggles or false
  end
  local is_it = ui.key(event) == "`" and not event.alt and not event.shift
  local pressed = is_it and not event.repeated
  if event.down then console_key_is_typing = pressed and is_typing(state) and event.symbol ~= "`" end
  if pressed and not console_key_is_typing then toggle_console(state) end
  return is_it
end

local function type_into_tool(state, event)
  if state.console.open then
    console.type(state.console, event)
  elseif dock.has_keyboard(state.dock) then
    dock.type(state.dock, event)
  else
    return false
  end
  return true
end

local function on_keyboard(state, event)
  local key = ui.key(event)
  if on_console_key(state, event) then return true end
  if TOOL_KEYS[key] and not event.alt then
    if not event.repeated then TOOL_KEYS[key](state) end
    return true
  end
  if bar.event(event) or errors.event(event) or type_into_tool(state, event) then return true end
  local menu_takes_escape = not (clock.is_game_showing() or hides_screen(state) or LASTING[screens.top()])
  if key ~= "Escape" or not state.dock.page or menu_takes_escape then return false end
  dock.show(state.dock, nil)
  return true
end

local function on_pointer(state, event)
  local had_dialog = dock.has_keyboard(state.dock)
  if ui.point(event) then
    if not had_dialog and dock.has_keyboard(state.dock) then state.console.open = false end
    return true
  end
  if not widgets.is_press(event) then return false end
  dock.release_keyboard(state.dock)
  local picking = dock.is_inspecting(state.dock) and (clock.is_game_showing() or hides_screen(state))
  local id = picking and shell.pick(event.x, event.y)
  if not id then return false end
  dock.show(state.dock, "entities")
  entities.select(dock.page_state(state.dock), id)
  return true
end

function workshop.event(state, event)
  prepare(state)
  console.listen(state.console, event)
  if event.command == "back" and clock.stop_seeking() then return true end
  if (event.type == "key" or event.type == "text") and on_keyboard(state, event) then return true end
  return event.x and on_pointer(state, event) or clock.event(event)
end

local function title(state, wants)
  local parts = {}
  if errors.shows_card() then
    parts[1] = "Error"
  elseif clock.state.journey or clock.is_in_use() and not now.status.replay and clock.is_game_showing() then
    parts[1] = bar.label()
  end
  parts[#parts + 1] = state.console.open and "Console" or dock.title(state.dock)
  parts[#parts + 1] = wants.title
  return table.concat(parts, " - ")
end

function workshop.update(state, wants)
  prepare(state)
  console_key_went_down = false
  if screens.top() == "unsaved" then -- Its question must be seen, and get the keys.
    state.console.open = false
    dock.release_keyboard(state.dock)
  end
  console.update(state.console)
  tuning.update(state.dock.tuning)
  frame.update(state.dock.page == "frame")
  if is_typing(state) then wants.keyboard, wants.typing = true, true end
  clock.update(wants)
  now.refresh()
  errors.update(wants)
  local in_use = state.dock.page or state.console.open or clock.is_in_use() or now.status.failed == "play"
  shows_bar = in_use and now.status.loaded
  if shows_bar then wants.bottom = wants.bottom + bar.HEIGHT end
  if state.dock.page then wants.right = wants.right + dock.width() end
  if hides_screen(state) then wants.hide_screen, wants.hide_hud = true, false end
  if in_use or errors.shows_card() then wants.pointer, wants.title = true, title(state, wants) end
  view.y, view.width, view.height = wants.top, now.width - wants.right, now.height - wants.top - wants.bottom
end

function workshop.draw(state)
  ui.begin_frame()
  if not state.dock then return end
  if dock.is_inspecting(state.dock) then shell.draw_outlines(dock.page_state(state.dock, "entities").id) end
  errors.draw(view)
  if state.console.open then console.draw(state.console, view) end
  if state.dock.page then dock.draw(state.dock, ui.box(view.width, 0, dock.width(), view.y + view.height)) end
  if shows_bar then bar.draw(view) end
end

return workshop
