-- What is wrong with the mods: a card when the game cannot go on, and a strip above it when it can.
local clock = require "workshop.clock"
local now = require "now"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local toasts = require "overlays.toasts"
local ui = require "workshop.ui"
local widgets = require "widgets"

local AROUND, MOST_FRAMES, WIDEST = 4, 6, 820
local ADVICE = {
  load = "The old version is still running. Save a fix to apply it.",
  play = "The game stands just before the error. Save a fix and it goes on.",
  replay = "This happened in the recorded game.",
  unloaded = "Save a fix and the game starts.",
  left_out = "The game is running without this mod until it is fixed.",
}

---@class Trouble
---@field message string
---@field kind "load"|"play"|"replay"|"unloaded"|"left_out"
---@field loads integer
---@field problems integer
---@field cause string
---@field file? string
---@field line? integer
---@field source { number: integer, text: string }[]
---@field frames string[]
---@field mod? string
---@field removable? boolean The mod is one that the player turned on.

local errors = { STRIP = 66 }
local status = now.status
local trouble ---@type Trouble?

local function source_around(file, line, from_disk)
  local source, lines, number = file and shell.source(file, from_disk), {}, 0
  if not source then return lines end
  source = source:gsub("^\u{feff}", ""):gsub("\r\n?", "\n")
  for each in (source:sub(-1) == "\n" and source or source .. "\n"):gmatch "(.-)\n" do
    number = number + 1
    if number > line + AROUND then break end
    if number >= line - AROUND then
      lines[#lines + 1] = { number = number, text = each:sub(1, 400):gsub("\t", "  ") }
    end
  end
  return lines
end

local function find_culprit(found)
  for id, mod in pairs(status.mode ~= "replay" and shell.mods() or {}) do
    if found.kind == "left_out" and mod.problem == found.message then found.mod = id end
    if id == found.mod then found.removable = mod.chosen and not mod.game end
  end
end

---@return Trouble
local function study(message, kind)
  local found = { message = message, kind = kind, loads = status.loads, problems = status.problems, frames = {} }
  found.cause, found.file, found.line = shell.split_error(message)
  found.mod = status.failed_mod or found.file and found.file:match "^[^/]*"
  -- A failure that replaces another with no load between them is a fix that does not load.
  local from_disk = kind ~= "play" and kind ~= "replay" or trouble and trouble.kind == kind
    and trouble.loads == status.loads
  found.source = source_around(found.file, found.line, from_disk)
  for frame in (status.traceback or ""):gmatch "[^\n]+" do found.frames[#found.frames + 1] = frame end
  find_culprit(found)
  return found --[[@as Trouble]]
end

local function kind_now()
  if not status.failed then return status.problems > 0 and screens.top() ~= "mods" and "left_out" or nil end
  return not status.loaded and "unloaded" or status.replay and "replay" or status.failed
end

---@return boolean
function errors.shows_card()
  return trouble ~= nil and (status.failed == "play" or not status.loaded) and clock.is_game_showing()
end

---@param wants Wants
function errors.update(wants)
  local kind = kind_now()
  local known = trouble and trouble.kind == kind and trouble.loads == status.loads
    and trouble.problems == status.problems
    and (kind == "left_out" or trouble.message == status.failure)
  if not known and (kind or trouble) then
    trouble = kind and study(status.failure or shell.problems()[1], kind)
    shell.redraw()
  end
  if not trouble then return end
  wants.pointer = true
  if not errors.shows_card() then wants.top = wants.top + errors.STRIP end
end

local function turn_off()
  if not trouble or not trouble.removable then return end
  local id = trouble.mod --[[@as string]]
  local applied, reason = shell.enable_mod(id, false)
  if applied and shell.mods()[id].loaded then reason = id .. " stays on, since another mod needs it." end
  toasts.show(reason or ("Turned off %s. Mods in the menu turns it on again."):format(id),
    reason and "trouble" or "news")
end

local function copy()
  if not trouble then return end
  shell.set_clipboard(trouble.message .. "\n" .. table.concat(trouble.frames, "\n"))
  toasts.show("Copied", "done")
end

---@param event ShellEvent
---@return boolean taken
function errors.event(event)
  if not trouble or event.repeated or ui.key(event) ~= "F12" then return false end
  turn_off()
  return true
end

---@param shown Trouble
---@return Button
local function turn_off_button(shown)
  return { "Turn off " .. text.fit(shown.mod or "", 170, ui.style()), key = "F12", choose = turn_off }
end

local function place_of(shown) return shown.file and ("%s, line %d"):format(shown.file, shown.line) end

---@param shown Trouble
---@param box Box
local function draw_strip(shown, box)
  local color = shown.kind == "left_out" and theme.gold or theme.bad
  local x, width = box.x + 46, box.width - 46 - ui.PAD
  ui.area(box)
  ui.fill(box, ui.BACK)
  ui.fill(ui.box(box.x, box.y + box.height - 1, box.width, 1), color)
  widgets.alert(box.x + 24, box.y + 20, color)
  local button = shown.removable and turn_off_button(shown)
  local room = width - (button and ui.button_width(button) + 10 or 0)
  if button then ui.button(button, x + room + 10, box.y + 17) end
  local more = shown.kind == "left_out" and shown.problems > 1 and (" (and %d more)"):format(shown.problems - 1) or ""
  local heading = place_of(shown) or shown.kind == "left_out" and "A mod was left out" or "Cannot load"
  local used = ui.text(heading .. more, x, box.y + 15, color, { width = room }) + 16
  local below = ui.paragraph(shown.cause, x, box.y + 36, width, theme.bright, 2, 9.5)
  local advice = { size = ui.SMALL, width = below < box.y + 60 and width or room - used }
  if advice.width < 200 then return end
  if advice.width == width then return ui.text(ADVICE[shown.kind], x, below + 1, theme.dim, advice) end
  ui.text(ADVICE[shown.kind], x + used, box.y + 15, theme.dim, advice)
end

local function draw_source(shown, box)
  ui.fill(box, ui.SUNKEN)
  for i, line in ipairs(shown.source) do
    local y, wrong = box.y + 6 + (i - 0.5) * ui.LINE, line.number == shown.line
    if wrong then
      ui.fill(ui.box(box.x, y - ui.LINE / 2, box.width, ui.LINE), theme.bad, 0.2)
      ui.text("›", box.x + 6, y, theme.bad)
    end
    ui.text(tostring(line.number), box.x + 52, y, wrong and theme.bad or theme.dim, { align = "right" })
    ui.text(line.text, box.x + 66, y, wrong and theme.bright or theme.text, { width = box.width - 74 })
  end
end

local function draw_frames(frames, count, x, y, width)
  for i = 1, count do
    local words = i == count and #frames > count and ("and %d more"):format(#frames - count + 1) or frames[i]
    ui.text(words, x, y + (i - 0.5) * 15, theme.dim, { size = ui.SMALL, width = width })
  end
end

---@param shown Trouble
---@param view Box
local function draw_card(shown, view)
  local width = math.min(view.width - 32, WIDEST)
  local inner, style = width - 48, ui.style(theme.bright, 11)
  local cause, frames = text.wrap(shown.cause, inner, style, 5), math.min(#shown.frames, MOST_FRAMES)
  local source_height = shown.source[1] and #shown.source * ui.LINE + 12 or 0
  local height = 72 + #cause * 19 + source_height + frames * 15 + 100
  local box = ui.box(view.x + (view.width - width) // 2, view.y + math.max(8, (view.height - height) // 2), width,
    height)
  local x, y = box.x + 24, box.y
  ui.area(box)
  ui.fill(box, ui.BACK, 0.97)
  ui.frame(box, ui.EDGE)
  ui.fill(ui.box(box.x, y, width, 3), theme.bad)
  widgets.alert(x + 11, y + 36, theme.bad)
  local heading = (shown.kind == "unloaded" and "Cannot load " or "Error in ") .. (shown.mod or "the game")
  ui.text(heading, x + 36, y + 28, theme.bad, { size = 12, width = inner - 36 })
  ui.text(place_of(shown) or "", x + 36, y + 48, theme.text, { width = inner - 36 })
  y = widgets.lines(cause, x, y + 72, style) + 6
  if shown.source[1] then draw_source(shown, ui.box(x, y, inner, source_height)) end
  draw_frames(shown.frames, frames, x, y + source_height + 10, inner)
  y = box.y + height
  ui.text(ADVICE[shown.kind], x, y - 60, theme.text, { size = ui.SMALL, width = inner })
  local buttons = { status.loaded and { "Rewind 5 s", key = "F4", choose = clock.back } or nil }
  buttons[#buttons + 1] = shown.removable and turn_off_button(shown) or nil
  buttons[#buttons + 1] = { "Copy", choose = copy }
  ui.buttons(buttons, x, y - 30)
end

---@param view Box The game's part of the window.
function errors.draw(view)
  if not trouble then return end
  if errors.shows_card() then return draw_card(trouble, view) end
  draw_strip(trouble, ui.box(view.x, view.y - errors.STRIP, view.width, errors.STRIP))
end

return errors
