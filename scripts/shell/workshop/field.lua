-- Text being typed. A field is plain data, so it survives a reload of the shell.
local theme = require "theme"
local ui = require "workshop.ui"

local LONGEST = 20000 -- Bytes.

---@class Field
---@field text string Whole UTF-8.
---@field caret integer How many bytes lie before it.
---@field selected? boolean Typing replaces it all.
---@field multiline? boolean

local field = {}

---@param text? string
---@return Field
function field.new(text) return { text = text or "", caret = #(text or ""), selected = text ~= nil } end

---@param self Field
---@param text string
function field.set(self, text) self.text, self.caret, self.selected = text, #text, false end

-- Replaces the bytes between the caret and another place.
---@param self Field
---@param place integer
---@param text string
function field.replace(self, place, text)
  local from, to = math.min(place, self.caret), math.max(place, self.caret)
  if self.selected then from, to = 0, #self.text end
  if #self.text - (to - from) + #text > LONGEST then return theme.blip "refuse" end
  self.text, self.caret, self.selected = self.text:sub(1, from) .. text .. self.text:sub(to + 1), from + #text, false
end

local function before(self) return self.text:sub(1, self.caret) end

local function left(self) return self.caret > 0 and utf8.offset(self.text, -1, self.caret + 1) - 1 or 0 end
local function right(self) return (utf8.offset(self.text, 2, self.caret + 1) or #self.text + 1) - 1 end
local function word_left(self) return self.caret - #before(self):reverse():match "^[^%w_\128-\255]*[%w_\128-\255]*" end
local function word_right(self) return self.text:match("^[^%w_\128-\255]*[%w_\128-\255]*()", self.caret + 1) - 1 end
local function home(self) return self.caret - #before(self):reverse():match "^[^\n]*" end
local function line_end(self) return self.text:match("^[^\n]*()", self.caret + 1) - 1 end

local MOVES = { Left = left, Right = right, Home = home, End = line_end, ["Ctrl+Left"] = word_left,
  ["Ctrl+Right"] = word_right, ["Ctrl+A"] = home, ["Ctrl+E"] = line_end }
local ERASURES = { Backspace = left, Delete = right, ["Ctrl+Backspace"] = word_left, ["Ctrl+W"] = word_left,
  ["Ctrl+Delete"] = word_right, ["Ctrl+U"] = home, ["Ctrl+K"] = line_end }

local function pasted(self)
  local text = shell.clipboard():gsub("^\u{feff}", ""):gsub("\r\n?", "\n"):gsub("\n$", "")
  if not utf8.len(text) then text = text:gsub("[^\n\t]+", shell.printable) end
  return self.multiline and text or (text:gsub("[\n\t]", " "))
end

---@param self Field
---@param event ShellEvent
---@return boolean taken
function field.event(self, event)
  local key = ui.key(event)
  if event.type == "text" then
    if utf8.len(event.text) then field.replace(self, self.caret, event.text) end
  elseif key == "Ctrl+V" or key == "Insert" and event.shift then
    field.replace(self, self.caret, pasted(self))
  elseif MOVES[key] then
    self.caret, self.selected = MOVES[key](self), false
  elseif ERASURES[key] then
    field.replace(self, ERASURES[key](self), "")
  else
    return false
  end
  return true
end

-- Moves the caret a line up or down.
---@param self Field
---@param up boolean
---@return boolean moved
function field.change_line(self, up)
  local column = utf8.len(self.text, home(self) + 1, self.caret)
  local place = up and home(self) - 1 or line_end(self) + 1
  if place < 0 or place > #self.text then return false end
  self.caret = place
  self.caret = home(self)
  self.caret = math.min(line_end(self), (utf8.offset(self.text, column + 1, self.caret + 1) or #self.text + 1) - 1)
  return true
end

local function shown(line) return shell.printable((line:gsub("\t", "  "))) end

-- One line, moved along so that the caret shows.
---@param line string
---@param caret? integer Bytes into the line.
---@param box Box
---@param selected? boolean
function field.draw_line(line, caret, box, selected)
  local style, y = ui.style(theme.bright), box.y + box.height / 2
  local offset = caret and draw.measure(shown(line:sub(1, caret)), style) or 0
  local x = box.x - math.max(0, offset - box.width + 4)
  draw.with({ clip = { box.x - 1, box.y, box.width + 2, box.height } }, function()
    if selected then ui.fill(ui.box(x, y - 8, draw.measure(shown(line), style), 16), theme.accent, 0.35) end
    draw.text(shown(line), x, y - style.size / 2, style)
    if caret then ui.fill(ui.box(x + offset - 0.5, y - 8, 1.5, 16), theme.accent) end
  end)
end

---@param self Field
---@param box Box
---@param active? boolean
function field.draw(self, box, active)
  ui.fill(box, ui.SUNKEN)
  ui.frame(box, active and theme.accent or ui.EDGE)
  local inside = ui.box(box.x + 7, box.y, box.width - 14, box.height)
  field.draw_line(self.text, active and self.caret or nil, inside, active and self.selected)
end

return field
