-- Shows each player their keys, or their pad's buttons, until they have used them. That is remembered for each game.
local now = require "now"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local LIT, FADE = 0.35, 0.4 -- Seconds that a hint stays once it is used, and then takes to go.
local ROW, GAP, SIDE_MARGIN, BOTTOM_MARGIN, MOST_SHOWN = 34, 26, 64, 84, 12
local STYLE = { size = 11, color = theme.text }

---@class KeyHint
---@field action string
---@field words string
---@field keys string[]
---@field width number
---@field read? boolean The game has asked about it, so it does something for this player.
---@field used_at? number

---@class Lesson
---@field layout Layout
---@field key string In the settings.
---@field hints KeyHint[]

local key_hints = {}

local lessons = {} ---@type table<integer, Lesson>
local lessons_about

-- Has the keys looked up again.
function key_hints.refresh() lessons = {} end

-- The first key, and a mouse button if there is one.
---@param action BoundAction
---@return KeyHint
local function hint_for(action)
  local hint = { action = action.name, words = text.fit(action.label:upper(), 220, STYLE), keys = {}, width = GAP + 4 }
  for i, bound in ipairs(action.bound) do
    if i == 1 or bound.name:find "^Mouse " then
      hint.keys[#hint.keys + 1], hint.width = bound.label, hint.width + widgets.keycap_width(bound.label) + 6
    end
  end
  hint.width = hint.width + draw.measure(hint.words, STYLE)
  return hint
end

---@param player integer
---@param layout Layout
---@return Lesson
local function lesson_for(player, layout)
  local device = layout == "pad" and player > 1 and "pad" .. player or layout
  local lesson, known = { layout = layout, key = ("used.%s.%s"):format(device, now.about.id), hints = {} }, {}
  for _, name in ipairs(shell.recall(lesson.key)) do known[name] = true end
  for _, action in ipairs(shell.actions(layout)) do
    shell.action_use(action.name, player) -- What was done with another device teaches nothing of this one.
    if action.bound[1] and not (action.in_menus or known[action.name]) then
      lesson.hints[#lesson.hints + 1] = hint_for(action)
    end
  end
  return lesson
end

---@param lesson Lesson
---@param action string
local function remember(lesson, action)
  local names = shell.recall(lesson.key)
  names[#names + 1] = action
  shell.remember(lesson.key, table.move(names, math.max(1, #names - 255), #names, 1, {}))
end

---@param player integer
---@param lesson Lesson
local function follow(player, lesson)
  for i = #lesson.hints, 1, -1 do
    local hint = lesson.hints[i]
    local read, held = shell.action_use(hint.action, player)
    hint.read = read
    if held and not hint.used_at then
      hint.used_at = now.clock
      remember(lesson, hint.action)
    end
    if hint.used_at and now.clock > hint.used_at + LIT + FADE then table.remove(lesson.hints, i) end
  end
end

local function is_played_by_hand()
  return not (now.status.autopilot or now.status.recorded_only or shell.by_touch())
end

function key_hints.update()
  if lessons_about ~= now.about then lessons, lessons_about = {}, now.about end
  for player = 1, is_played_by_hand() and now.status.players or 0 do
    local layout = shell.layout_of(player)
    if not layout then
      lessons[player] = nil
    elseif not lessons[player] or lessons[player].layout ~= layout then
      lessons[player] = lesson_for(player, layout)
    end
    if lessons[player] then follow(player, lessons[player]) end
  end
end

---@param hint KeyHint
---@return number share 1, falling to 0 as it goes.
local function presence(hint)
  return hint.used_at and math.max(0, math.min(1, (hint.used_at + LIT + FADE - now.clock) / FADE)) or 1
end

---@param hint KeyHint
local function draw_hint(hint)
  local x, used = GAP / 2, hint.used_at and theme.good
  for _, label in ipairs(hint.keys) do
    x = x + widgets.keycap(label, x, 0, used or theme.bright) + 6
  end
  draw.text(hint.words, x + 4, -STYLE.size / 2, { size = STYLE.size, color = used or theme.text })
end

-- As few rows as will hold them, of about equal length.
---@param lesson Lesson
---@param room number
---@return { width: number, [integer]: KeyHint }[]
local function rows_of(lesson, room)
  local shown, total, rows = {}, 0, {}
  for _, hint in ipairs(lesson.hints) do
    if hint.read and #shown < MOST_SHOWN then shown[#shown + 1], total = hint, total + hint.width end
  end
  local even, filled = total / math.ceil(total / room), math.huge
  for _, hint in ipairs(shown) do
    if filled + hint.width > room or filled >= even then rows[#rows + 1], filled = { width = 0 }, 0 end
    local row = rows[#rows]
    row[#row + 1], row.width, filled = hint, row.width + hint.width * presence(hint), filled + hint.width
  end
  return rows
end

---@param player integer
---@param middle number
---@param room number
local function draw_lesson(player, middle, room)
  local rows = rows_of(lessons[player], room)
  local top = screens.height - BOTTOM_MARGIN - (#rows - 1) * ROW
  for i, row in ipairs(rows) do
    local x, y = middle - row.width / 2, top + (i - 1) * ROW
    draw.rect(x, y - ROW / 2, row.width, ROW, { fill = theme.veil, alpha = 0.55 })
    for _, hint in ipairs(row) do
      local share = presence(hint)
      draw.with({ x = x - hint.width * (1 - share) / 2, y = y, alpha = share ^ 3 }, draw_hint, hint)
      x = x + hint.width * share
    end
  end
  if not rows[1] or now.status.players == 1 then return end
  draw.text("PLAYER " .. player, middle, top - 36, { size = 11, align = "center", color = theme.accent })
end

function key_hints.draw()
  if now.about.teaches_keys or now.status.in_menu or now.status.over or not is_played_by_hand() then return end
  local people, place = 0, 0
  for player = 1, now.status.players do people = people + (lessons[player] and 1 or 0) end
  local room = (screens.width - 2 * SIDE_MARGIN) / people
  for player = 1, now.status.players do
    if lessons[player] then
      place = place + 1
      draw_lesson(player, SIDE_MARGIN + (place - 0.5) * room, room - GAP)
    end
  end
end

return key_hints
