-- Shows the keys and buttons for each action, and changes them.
local menu = require "menu_rows"
local now = require "now"
local page = require "page"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local toasts = require "overlays.toasts"
local widgets = require "widgets"

local ROW, MOST_BOUND, MOST_HELP_LINES, PATIENCE = 38, 6, 6, 6
local HELP_STYLE = { size = 11, font = "mono", align = "center", color = theme.text }
local CHANGE_HINTS = { { "Change", key = "Enter", pad = "A" }, { "Add", key = "Right", pad = "Right" },
  { "Clear", key = "Del", pad = "X" }, page.BACK }

---@type Screen
local controls = { title = "Controls" }

local function layouts()
  local all = { { name = "keys", label = "KEYBOARD" }, { name = "pad", label = "GAMEPAD" } }
  for player = 1, now.about.players > 1 and now.about.players or 0 do
    all[#all + 1] = { name = "player" .. player, label = ("PLAYER %d, SHARED KEYBOARD"):format(player) }
  end
  return all
end

local function shown_layout(state)
  local all = layouts()
  return all[state.layout % #all + 1]
end

---@param action BoundAction
local function names_without(action, name)
  local names = {}
  for _, bound in ipairs(action.bound) do
    if bound.name ~= name then names[#names + 1] = bound.name end
  end
  return names
end

-- One key does one thing in play and one in menus, also across the players who share a keyboard.
---@param keeper BoundAction
local function take_from_others(layout, keeper, name)
  for _, other in ipairs(layouts()) do
    local related = other.name == layout or other.name:find "^player" and layout:find "^player"
    for _, action in ipairs(related and shell.actions(other.name) or {}) do
      local names = names_without(action, name)
      local is_keeper = other.name == layout and action.name == keeper.name
      if #names < #action.bound and action.in_menus == keeper.in_menus and not is_keeper then
        shell.bind(other.name, action.name, names)
        toasts.show(("%s no longer does '%s'"):format(shell.label(layout, name), action.label))
      end
    end
  end
end

local function capture(state, event)
  local layout, waiting = shown_layout(state).name, state.waiting
  if not event.down or event.repeated then return end
  state.waiting = nil
  local name = event.type == "click" and "Mouse " .. event.name or event.name
  local wrong_device = (event.type == "pad") ~= (layout == "pad")
  if name == "Escape" or name == "start" or wrong_device or not shell.label(layout, name) then
    return theme.blip "back"
  end
  take_from_others(layout, waiting.action, name)
  local names = waiting.adding and names_without(waiting.action, name) or {}
  names[math.min(#names + 1, MOST_BOUND)] = name
  shell.bind(layout, waiting.action.name, names)
  theme.blip "accept"
end

local function draw_bound(state, action, x, y, width, color)
  local right, style = x + width - 16, { size = 12, align = "right", color = theme.gold }
  if state.waiting and state.waiting.action.name == action.name then
    local prompt = shown_layout(state).name == "pad" and "PRESS A BUTTON" or "PRESS A KEY"
    return theme.blink() and draw.text(prompt, right, y - 6, style)
  end
  if #action.bound == 0 then draw.text("NONE", right, y - 6, style) end
  for i = #action.bound, 1, -1 do
    right = right - widgets.keycap_width(action.bound[i].label)
    widgets.keycap(action.bound[i].label, right, y, color)
    right = right - 8
  end
end

---@param action BoundAction
local function action_item(state, action)
  local function wait(adding) state.waiting = { action = action, adding = adding, ends = now.clock + PATIENCE } end
  return {
    label = action.label, reserve = 300, action = action.name,
    choose = function() wait(false) end,
    adjust = function(step) return step > 0 and wait(true) end,
    draw = function(...) draw_bound(state, action, ...) end,
  }
end

local function help_lines() return text.wrap(table.concat(now.about.help, "\n"), 740, HELP_STYLE, MOST_HELP_LINES) end

local function layout(state)
  local shown = shown_layout(state)
  local all = shell.actions(shown.name)
  local function turn(step) state.layout = state.layout + step end
  local items = { { label = "Device", value = shown.label, adjust = turn } }
  for _, in_menus in ipairs { false, true } do
    for _, action in ipairs(all) do
      if action.in_menus == in_menus then items[#items + 1] = action_item(state, action) end
    end
  end
  items[#items + 1] = { label = "Reset to defaults", choose = function()
    for _, action in ipairs(all) do shell.bind(shown.name, action.name, nil) end
  end }
  items[#items + 1] = { label = "Back", choose = screens.close }
  local footer = 78 + #help_lines() * 19
  local rows = math.min(#items, ((page.is_low() and 450 or 650) - page.HEADER - footer) // ROW)
  local box = page.box(820, page.HEADER + rows * ROW + footer)
  return { items = items, x = box.x + 24, y = box.y + page.HEADER, width = box.width - 48, row = ROW, size = 15,
    rows = rows }, box
end

controls.room = page.room(layout)

function controls.enter(state) state.layout = select(2, shell.pads()) and 1 or 0 end

function controls.event(state, event)
  if state.waiting then return capture(state, event) end
  local list = layout(state)
  local action = menu.focused(state, list)--[[@as table]].action
  if event.command ~= "erase" or not action then return page.closed_by(event) or menu.event(state, list, event) end
  shell.bind(shown_layout(state).name, action, {})
  theme.blip "back"
end

function controls.update(state)
  if not state.waiting or now.clock < state.waiting.ends then return end
  state.waiting = nil
  shell.redraw()
end

function controls.draw(state)
  local list, box = layout(state)
  local middle, below = box.x + box.width / 2, list.y + list.rows * ROW + 10
  local hints = menu.focused(state, list)--[[@as table]].action and CHANGE_HINTS or { page.SELECT, page.BACK }
  page.draw(box, "Controls", state.waiting and { { "Cancel", key = "Esc", pad = "Start" } } or hints)
  menu.draw(state, list)
  widgets.rule(middle, below, box.width - 60, theme.faint)
  widgets.lines(help_lines(), middle, below + 16, HELP_STYLE)
  widgets.hints({ { "Pause", key = "P" }, { "Menu", key = "Esc", pad = "Start" }, { "Tune", key = "F1" },
    { "Inspect", key = "F2" }, { "Console", key = shell.label("keys", "`") } }, middle, box.y + box.height - 32)
end

return controls
