-- Choosing the game, and turning mods on and off.
local actions = require "actions"
local draw_details = require "mod_details"
local menu = require "menu_rows"
local now = require "now"
local page = require "page"
local screens = require "screens"
local theme = require "theme"
local toasts = require "overlays.toasts"
local widgets = require "widgets"

local ROW, ROWS, ROWS_ON_PHONE, DETAILS_BELOW = 34, 15, 9, 290
local INSTALLING = shell.in_page() and "To install a mod, drop its folder or zip here.\nTo make one, press Edit."
  or "To install a mod, drop its folder or zip on this window, or put it in the mods folder.\n"
  .. "To make one, run: rubble new my-mod"

---@type Screen
local mods = { title = "Mods" }

local function read(state)
  state.mods, state.clashes, state.loads, state.problems = {}, {}, now.status.loads, now.status.problems
  for id, mod in pairs(shell.mods()) do
    state.mods[#state.mods + 1], state.clashes[id] = mod, {}
    state.has_profiles = state.has_profiles or mod.has_profile
  end
  table.sort(state.mods, function(a, b) return a.name:lower() .. "\0" .. a.id < b.name:lower() .. "\0" .. b.id end)
  for _, clash in ipairs(shell.clashes()) do
    table.insert(state.clashes[clash.winner.mod] or {}, clash)
    table.insert(state.clashes[clash.loser.mod] or {}, clash)
  end
  shell.redraw()
end

---@param mod ModEntry
local function toggle(state, mod)
  if mod.loaded and (mod.game or not mod.chosen) then
    return not mod.game and toasts.show(mod.name .. " stays on while another mod needs it")
  end
  if mod.game then
    actions.leave("switch", mod.id)
    return read(state)
  end
  local done, reason = shell.enable_mod(mod.id, not mod.chosen)
  now.refresh()
  read(state)
  if not done then actions.refuse("Cannot switch", reason) end
end

---@param mod ModEntry
local function mod_item(state, mod)
  return {
    label = mod.name, mod = mod, indent = 30, reserve = 10,
    choose = function() toggle(state, mod) end,
    draw = function(x, y, width)
      widgets.check(mod.loaded or not mod.game and mod.chosen, x + 43, y, theme.accent, mod.game)
      if mod.problem or state.clashes[mod.id][1] then
        widgets.alert(x + width - 20, y, mod.problem and theme.bad or theme.gold)
      end
    end,
  }
end

local function open_folder()
  local opened, reason = shell.open_mods_folder()
  if not opened then actions.refuse("Mods folder", reason) end
end

local function layout(state)
  local items = {}
  for _, games in ipairs { true, false } do
    items[#items + 1] = { label = games and "Games" or "Mods", heading = true }
    for _, mod in ipairs(state.mods) do
      if mod.game == games then items[#items + 1] = mod_item(state, mod) end
    end
  end
  items[#items + 1] = { label = shell.in_page() and "Show my files" or "Open the mods folder", choose = open_folder }
  items[#items + 1] = state.has_profiles and actions.link("Reset progress", "progress") or nil
  items[#items + 1] = { label = "Back", choose = screens.close }
  local rows, narrow = now.zoom > 1 and ROWS_ON_PHONE or ROWS, page.is_narrow()
  local box = page.box(narrow and 410 or now.zoom > 1 and 900 or 1100,
    page.HEADER + rows * ROW + 24 + (narrow and DETAILS_BELOW or 0))
  return { items = items, x = box.x + 20, y = box.y + page.HEADER, width = 360, row = ROW, size = 13, rows = rows }, box
end

---@param list Menu
---@param box Box
---@return Box
local function details_box(list, box)
  local height = list.rows * ROW
  if page.is_narrow() then
    return { x = box.x + 24, y = list.y + height + 24, width = box.width - 48, height = DETAILS_BELOW - 20 }
  end
  return { x = box.x + 420, y = list.y + 12, width = box.width - 455, height = height - 12 }
end

mods.room = page.room(layout)
mods.enter = read

function mods.event(state, event)
  if event.type == "mods_changed" or event.type == "warning" then read(state) end
  return page.closed_by(event) or menu.event(state, (layout(state)), event)
end

function mods.update(state)
  if state.loads ~= now.status.loads or state.problems ~= now.status.problems then read(state) end
end

function mods.draw(state)
  local list, box = layout(state)
  local mod = menu.focused(state, list)--[[@as table]].mod
  local verb = not mod and "Select" or mod.game and "Choose" or mod.chosen and "Turn off" or "Turn on"
  local side = details_box(list, box)
  page.draw(box, "Mods", { { verb, key = "Enter", pad = "A" }, page.BACK })
  menu.draw(state, list)
  if mod then return draw_details(mod, state.clashes[mod.id], side) end
  widgets.paragraph(INSTALLING, side.x, side.y, side.width, { size = 12, font = "mono", color = theme.text })
end

return mods
