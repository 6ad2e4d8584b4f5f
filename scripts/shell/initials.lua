-- Three letters, typed or dialled. An entry is `{ letters, slot }`.
local theme = require "theme"
local widgets = require "widgets"

local DIAL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
local SLOTS, SPACING = 3, 70

local initials = {}

---@param remembered? string
---@return table entry
function initials.entry(remembered)
  local letters = {}
  for letter in shell.printable(remembered or ""):gmatch(utf8.charpattern) do letters[#letters + 1] = letter end
  return { letters = #letters == SLOTS and letters or { "A", "A", "A" }, slot = 1 }
end

local function dial(entry, step)
  local index = ((DIAL:find(entry.letters[entry.slot], 1, true) or 1) + step - 1) % #DIAL + 1
  entry.letters[entry.slot] = DIAL:sub(index, index)
end

local function shift(entry, step) entry.slot = math.max(1, math.min(SLOTS, entry.slot + step)) end

local function slot_x(slot, x) return x + (slot - (SLOTS + 1) / 2) * SPACING end

local function point(entry, event, x, y)
  for slot = 1, SLOTS do
    if widgets.hit(event, slot_x(slot, x) - SPACING / 2, y - 60, SPACING, 125) then
      entry.slot = slot
      dial(entry, (event.type == "wheel" and event.amount > 0 or event.type == "click" and event.y < y) and 1 or -1)
      return true
    end
  end
end

---@param entry table
---@param event ShellEvent
---@param x number The middle of the letters.
---@param y number
---@return boolean? taken
function initials.event(entry, event, x, y)
  local command = event.command
  if event.type == "key" and utf8.len(event.symbol) == 1 then
    if not event.down or event.repeated or not event.symbol:find "^[%w\128-\255-]" then return true end
    entry.letters[entry.slot] = event.symbol:upper()
    shift(entry, 1)
  elseif command == "up" or command == "down" then
    dial(entry, command == "up" and 1 or -1)
  elseif command == "left" or command == "erase" or command == "back" and event.type == "pad" then
    shift(entry, -1)
  elseif command == "right" or command == "accept" and event.type == "pad" and entry.slot < SLOTS then
    shift(entry, 1)
  elseif not ((widgets.is_press(event) or event.type == "wheel") and point(entry, event, x, y)) then
    return event.name == "Space" -- It may still be held for firing.
  end
  theme.blip "change"
  return true
end

---@param entry table
---@param x number
---@param y number
function initials.draw(entry, x, y)
  for slot, letter in ipairs(entry.letters) do
    local middle, current = slot_x(slot, x), slot == entry.slot
    local marks = current and theme.accent or theme.faint
    draw.text(letter, middle, y - 20, { size = 40, align = "center", color = current and theme.bright or theme.text })
    if not current or theme.blink() then
      draw.line(middle - 22, y + 32, middle + 22, y + 32, { color = marks, width = current and 3 or 1.5 })
    end
    widgets.chevron(middle, y - 42, "Up", marks, 8)
    widgets.chevron(middle, y + 50, "Down", marks, 8)
  end
end

return initials
