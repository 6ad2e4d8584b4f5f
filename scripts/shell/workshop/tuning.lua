-- The dock's page of tunables.
local field = require "workshop.field"
local origins = require "workshop.origins"
local save_mod = require "workshop.save_mod"
local slider = require "workshop.slider"
local theme = require "theme"
local toasts = require "overlays.toasts"
local ui = require "workshop.ui"

local OPEN_ROWS = 10 -- Groups start open until this many rows are filled. The rest show as headings.
local VALUE_WIDTH, RESET_WIDTH, SNAP = 58, 20, 2

---@class TuningPage: Page
local tuning = { title = "Tune", key = "F1", finds = "a tunable", details_height = 152,
  hints = { "←→", "adjust", "Enter", "type", "Del", "reset", "Esc", "game" } }

local dragged ---@type { name: string, scale: Scale, value: number?, waiting: boolean? }?
local changes = {} ---@type TunableEntry[] As of the last list of rows.

local function is_changed(tunable) return tunable.value ~= tunable.from_files and not tunable.option end

-- It must read back exactly, or a bound such as 2 pi would be out of its own range.
local function number_text(value)
  local short = ("%.15g"):format(value)
  return tonumber(short) == value and short or ("%.17g"):format(value)
end

local function text_of(tunable, value)
  if tunable.choices then return tunable.choices[value + 1] end
  return tunable.type == "boolean" and tostring(value ~= 0) or number_text(value)
end

---@param text? string Nil resets it.
local function tune(state, name, text)
  local tuned, reason = shell.tune(name, text)
  state.problem, state.undo = reason, nil
  return tuned
end

local function set(state, tunable, value)
  tune(state, tunable.name, value ~= tunable.from_files and text_of(tunable, value) or nil)
end

-- Applies the slider being dragged, once for each frame however often the pointer moved.
function tuning.update(state)
  if not dragged or not dragged.waiting then return end
  dragged.waiting = false
  tune(state, dragged.name, dragged.value and number_text(dragged.value))
end

local function groups_of(tunables, query)
  local groups, by_name = {}, {}
  for _, tunable in ipairs(tunables) do
    local changed = is_changed(tunable)
    if changed then changes[#changes + 1] = tunable end
    if query == "" or ui.matches(query, ("%s %s %s %s"):format(tunable.name, tunable.help,
      tunable.origins[#tunable.origins].mod, (changed and "*" or "") .. (tunable.modifiers and " modified" or ""))) then
      local name, label = tunable.name:match "^(.*)%.(.*)$"
      local group = by_name[name] or { heading = name, changed = 0, mod = tunable.origins[1].mod }
      if not by_name[name] then by_name[name], groups[#groups + 1] = group, group end
      group[#group + 1], group.changed = { tunable = tunable, label = label }, group.changed + (changed and 1 or 0)
      group.modified = group.modified or tunable.modifiers ~= nil
    end
  end
  return groups
end

-- The last mod to load is most likely the one being written, so its groups come first.
local function newest_first(groups)
  local mods, ordered = shell.running_mods(), {}
  for i = #mods, 1, -1 do
    for _, group in ipairs(groups) do
      if group.mod == mods[i] then ordered[#ordered + 1] = group end
    end
  end
  return ordered
end

-- A player's preferences are not rules, and have their place under Options.
---@return TunableEntry[]
local function tunables_with_modifiers()
  local tunables, by_name = {}, {}
  for _, tunable in ipairs(shell.tunables()) do
    by_name[tunable.name] = tunable
    if not (tunable.option and tunable.option.preference) then tunables[#tunables + 1] = tunable end
  end
  for _, modifier in ipairs(shell.modifiers()) do
    local tunable = by_name[modifier.tunable] or {}
    tunable.modifiers = tunable.modifiers or {}
    table.insert(tunable.modifiers, modifier)
  end
  return tunables
end

function tuning.rows(state)
  local tunables, rows, query = tunables_with_modifiers(), {}, state.search.text
  changes, state.open = {}, state.open or {}
  local rows_if_open = 0
  for _, group in ipairs(newest_first(groups_of(tunables, query))) do
    local chosen = state.open[group.heading]
    group.open = query ~= "" or chosen or chosen == nil and rows_if_open < OPEN_ROWS
    rows_if_open = rows_if_open + #group + 1
    group.note = group.changed > 0 and group.changed .. " changed" or group.modified and "modified" or tostring(#group)
    group.note_color = group.changed > 0 and theme.gold or group.modified and theme.good or nil
    rows[#rows + 1] = group
    if group.open then table.move(group, 1, #group, #rows + 1, rows) end
  end
  return rows
end

local function is_listed(tunable) return tunable.type == "boolean" or tunable.type == "choice" end

local function nudge(state, tunable, direction, fine)
  local value = is_listed(tunable) and (tunable.value + direction) % (tunable.max + 1)
  set(state, tunable, value or slider.nudge(tunable, direction, fine))
end

local function begin_typing(state, tunable)
  state.dialog, state.problem = { tunable = tunable.name, field = field.new(tunable.text) }, nil
end

function tuning.choose(state, row, clicked)
  state.problem = nil
  if row.heading then
    state.open[row.heading] = not row.open
  elseif not clicked then
    (is_listed(row.tunable) and nudge or begin_typing)(state, row.tunable, 1)
  end
end

local function begin_saving(state)
  state.problem = not changes[1] and "Change something first." or nil
  if changes[1] then state.dialog = { field = field.new(save_mod.free_name()) } end
end

local function reset_all_or_undo(state)
  local undo, before = state.undo, {}
  for name, text in pairs(undo or {}) do tune(state, name, text) end
  for _, tunable in ipairs(undo and {} or changes) do
    if tune(state, tunable.name, nil) then before[tunable.name] = tunable.text end
  end
  state.undo = next(before) and before or nil
end

function tuning.on_key(state, row, key, event)
  local direction = key == "Right" and 1 or key == "Left" and -1
  if key == "Ctrl+S" then
    begin_saving(state)
  elseif key == "Ctrl+R" then
    reset_all_or_undo(state)
  elseif row and direction and row.heading then
    state.open[row.heading] = direction > 0
  elseif row and direction then
    nudge(state, row.tunable, direction, event.shift)
  elseif row and key == "Delete" and row.tunable then
    tune(state, row.tunable.name, nil)
  else
    return false
  end
  return true
end

local function accept(state)
  local dialog = state.dialog
  if dialog.tunable then
    if tune(state, dialog.tunable, dialog.field.text) then state.dialog = nil end
    return
  end
  tuning.rows(state)
  local saved, detail = save_mod.save(dialog.field.text, changes)
  state.problem, state.dialog = not saved and detail or nil, not saved and dialog or nil
  if not saved then return end
  toasts.show("Saved as " .. (shell.in_page() and detail:match "[^/]*$" .. ", among your mods" or detail))
end

local function cancel(state) state.dialog, state.problem = nil, nil end

function tuning.dialog(state, event)
  local key = ui.key(event)
  if key == "Escape" then return cancel(state) end
  if key == "Return" and not event.repeated then return accept(state) end
  field.event(state.dialog.field, event)
end

---@return Handlers
local function dragging(state, row, scale, track)
  local tunable = row.tunable
  local usual = track.x + track.width * slider.share(scale, tunable.from_files)
  return {
    press = function() dragged, state.cursor, state.dialog = { name = tunable.name, scale = scale }, row.index, nil end,
    drag = function(event)
      local value = slider.value(scale, (event.x - track.x) / track.width)
      local is_usual = math.abs(event.x - usual) <= SNAP or value == tunable.from_files
      if dragged then dragged.value, dragged.waiting = not is_usual and value or nil, true end
    end,
    release = function()
      tuning.update(state)
      dragged = nil
    end,
  }
end

local function draw_slider(state, row, track, color)
  local tunable = row.tunable
  local held = dragged and dragged.name == tunable.name and dragged
  local scale = held and held.scale or slider.scale(tunable)
  local hovered = ui.area(ui.box(track.x - 7, track.y - 10, track.width + 14, 23), dragging(state, row, scale, track))
  local length = track.width * slider.share(scale, tunable.value)
  ui.fill(track, theme.faint)
  ui.fill(ui.box(track.x, track.y, length, track.height), color, 0.8)
  ui.fill(ui.box(track.x + track.width * slider.share(scale, tunable.from_files) - 0.5, track.y - 4, 1, 11), theme.dim)
  for _, modifier in ipairs(tunable.modifiers or {}) do
    local x = track.x + track.width * slider.share(scale, modifier.result)
    draw.polygon({ x, track.y + 4, x + 4, track.y + 10, x - 4, track.y + 10 }, { fill = theme.good })
  end
  draw.circle(track.x + length, track.y + 1.5, (held or hovered) and 6.5 or 5,
    { fill = (held or hovered) and theme.bright or color, color = ui.BACK })
end

local function draw_number(state, row, box, color)
  local tunable = row.tunable
  if state.dialog and state.dialog.tunable == tunable.name then
    return field.draw(state.dialog.field, ui.box(box.x - 4, box.y + 1, box.width + 4, box.height - 2), true)
  end
  local value = ui.box(box.x + box.width - VALUE_WIDTH, box.y + 2, VALUE_WIDTH, box.height - 4)
  draw_slider(state, row, ui.box(box.x, box.y + 10.5, box.width - VALUE_WIDTH - 10, 3), color)
  local hovered = ui.area(value, { press = function()
    state.cursor = row.index
    begin_typing(state, tunable)
  end })
  if hovered then ui.frame(value, theme.faint) end
  local shown = #tunable.text <= 6 and tunable.text or ("%.3g"):format(tunable.value):gsub("e%+?(%-?)0?", "e%1")
  ui.text(shown, value.x + value.width - 4, box.y + 12, is_changed(tunable) and color or theme.bright,
    { align = "right" })
end

local function draw_listed(state, row, box, color)
  local tunable, y = row.tunable, box.y + box.height / 2
  ui.area(box, { press = function(event)
    state.cursor = row.index
    nudge(state, tunable, event.x < box.x + box.width / 3 and -1 or 1)
  end })
  if tunable.choices then
    ui.text("‹", box.x, y, theme.dim)
    ui.text("›", box.x + box.width - 4, y, theme.dim, { align = "right" })
    return ui.text(tunable.text, box.x + box.width / 2, y, color, { align = "center", width = box.width - 30 })
  end
  local on = tunable.value ~= 0
  draw.line(box.x + 6, y, box.x + 20, y, { color = on and color or theme.faint, width = 14 })
  draw.circle(box.x + (on and 20 or 6), y, 5, { fill = on and ui.BACK or theme.text })
  ui.text(on and "on" or "off", box.x + box.width - 4, y, is_changed(tunable) and color or theme.bright,
    { align = "right" })
end

local function draw_reset(state, tunable, x, y)
  local hovered = ui.area(ui.box(x - 9, y - 11, 18, 22), { press = function() tune(state, tunable.name, nil) end })
  local style = { color = hovered and theme.bright or theme.gold, width = 1.3 }
  draw.arc(x, y, 4.5, -2.5, 2.6, style)
  draw.path({ x - 4.4, y - 6.4, x - 4.2, y - 2.4, x - 0.4, y - 2.4 }, style)
end

function tuning.draw_row(state, row, box, current)
  local tunable, y = row.tunable, box.y + box.height / 2
  local color, left = is_changed(tunable) and theme.gold or theme.accent, box.x + box.width * 0.42
  if #tunable.origins > 1 then draw.circle(box.x + ui.PAD + 4, y, 2, { fill = theme.gold }) end
  ui.text(row.label, box.x + ui.PAD + 16, y, current and theme.bright or theme.text,
    { width = left - box.x - ui.PAD - 22, size = #row.label > 14 and ui.SMALL or nil })
  local control = ui.box(left, box.y, box.x + box.width - left - RESET_WIDTH - 8, box.height)
  local draw_control = is_listed(tunable) and draw_listed or draw_number
  draw_control(state, row, control, color)
  if is_changed(tunable) then draw_reset(state, tunable, box.x + box.width - RESET_WIDTH + 1, y) end
end

local function range_of(tunable)
  if is_listed(tunable) then return "" end
  local low, high = tunable.min and ("%g"):format(tunable.min), tunable.max and ("%g"):format(tunable.max)
  return low and high and low .. " to " .. high or low and low .. " or more" or high and "up to " .. high or ""
end

---@param modifiers Modifier[]
local function describe_modifiers(modifiers)
  local parts, results, told = {}, {}, {}
  for i, modifier in ipairs(modifiers) do
    local whose = modifier.player and (" (P%d)"):format(modifier.player) or ""
    parts[i] = (modifier.plus ~= 0 and ("%+g "):format(modifier.plus) or "")
      .. (modifier.times ~= 1 and ("×%g "):format(modifier.times) or "") .. modifier.label .. whose
    if not told[whose] then told[whose], results[#results + 1] = true, ("%g%s"):format(modifier.result, whose) end
  end
  return ("In play %s: %s"):format(table.concat(results, ", "), table.concat(parts, ", "))
end

local function describe(tunable, box)
  local used = ui.text(range_of(tunable), box.x + box.width, box.y + 17, theme.dim,
    { size = ui.SMALL, align = "right" })
  ui.text(tunable.name, box.x, box.y + 17, theme.bright, { width = box.width - used - 10 })
  local history = tunable.origins
  history[1] = { mod = history[1].mod, verb = "defined", value = "as " .. tunable.default, place = history[1].place }
  if is_changed(tunable) then
    history[#history + 1] = { verb = "tuned", value = "to " .. tunable.text, place = "by you" }
  end
  local count, top = math.min(#history, tunable.modifiers and 2 or 3), box.y + 36
  if tunable.modifiers then
    ui.paragraph(describe_modifiers(tunable.modifiers), box.x, top, box.width, theme.good, 2, ui.SMALL)
    top = top + 30
  end
  ui.paragraph(tunable.help, box.x, top, box.width, theme.text, (tunable.modifiers and 3 or 5) - count, ui.SMALL)
  origins.draw(history, box.x, box.y + 118 - 15 * count, box.width, count)
end

local function draw_saving(state, box)
  ui.text(("Save %d change%s as a mod named"):format(#changes, #changes == 1 and "" or "s"), box.x, box.y + 17,
    theme.bright)
  field.draw(state.dialog.field, ui.box(box.x, box.y + 31, box.width, 26), true)
  ui.buttons({ { "Save", key = "Enter", choose = function() accept(state) end },
    { "Cancel", key = "Esc", choose = function() cancel(state) end } }, box.x, box.y + box.height - 21)
end

local function draw_buttons(state, box, keys)
  ui.buttons({
    { "Save as mod", key = keys and "Ctrl+S" or nil, choose = changes[1] and function() begin_saving(state) end },
    { state.undo and "Undo reset" or "Reset all", key = keys and "Ctrl+R" or nil,
      choose = (changes[1] or state.undo) and function() reset_all_or_undo(state) end },
  }, box.x, box.y + box.height - 21)
end

function tuning.draw_details(state, row, box, focused)
  if state.dialog and not state.dialog.tunable then
    draw_saving(state, box)
    return ui.paragraph(state.problem or "It goes in your mods folder, ready to share.", box.x, box.y + 72, box.width,
      state.problem and theme.bad or theme.dim, 3, ui.SMALL)
  end
  if state.problem then
    ui.paragraph(state.problem, box.x, box.y + 17, box.width, theme.bad, 6, ui.SMALL)
  elseif row and row.tunable then
    describe(row.tunable, box)
  else
    ui.paragraph("Drag a slider, or click a number to type one.\n"
      .. "A dot marks what a mod has set.\nFind * to list your own changes.", box.x, box.y + 17, box.width, theme.dim,
        6, ui.SMALL)
  end
  draw_buttons(state, box, focused)
end

return tuning
