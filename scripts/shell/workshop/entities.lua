-- The dock's page of entities: how many there are of each type, or all about the chosen one.
local field = require "workshop.field"
local origins = require "workshop.origins"
local theme = require "theme"
local ui = require "workshop.ui"

---@class EntitiesPage: Page
local entities = { title = "Inspect", key = "F2", finds = "a type or a field", details_height = 112,
  hints = { "Enter", "choose", "←→", "next", "Del", "types", "Tab", "page" } }

---@param id? integer Nil goes back to the list of types.
function entities.select(state, id)
  local entity = id and shell.entity(id)
  if not id or not state.id then
    field.set(state.search, "")
    state.cursor, state.first = 1, 1
  end
  state.id, state.type = id, entity and entity.type
end

local function select_next(state, backward)
  local id = shell.next_entity(state.type, state.id, backward)
  if id then entities.select(state, id) end
end

-- Types that have been seen come first, and stay there so that rows hold still under the pointer.
local function type_rows(state, query)
  local counts, living, others = shell.census(), {}, {}
  state.seen = state.seen or {}
  for _, definition in ipairs(shell.definitions "entity") do
    local count = counts[definition.name]
    state.seen[definition.name] = state.seen[definition.name] or count > 0
    if ui.matches(query, definition.name) then
      table.insert(state.seen[definition.name] and living or others, { definition = definition, count = count })
    end
  end
  return table.move(others, 1, #others, #living + 1, living)
end

local function add_section(rows, heading, list, query)
  local count = #rows
  for _, row in ipairs(list) do
    if ui.matches(query, row.name or origins.deed(row)) then rows[#rows + 1] = row end
  end
  if #rows > count then table.insert(rows, count + 1, { heading = heading }) end
end

local function type_origins(name)
  for _, definition in ipairs(shell.definitions "entity") do
    if definition.name == name then return definition.origins end
  end
  return {}
end

function entities.rows(state)
  local query = state.search.text
  if not state.id then return type_rows(state, query) end
  local entity = shell.entity(state.id)
  local rows = { { heading = ("%s #%d"):format(state.type, state.id),
    note = not entity and "not in the game now" or nil,
    note_color = theme.gold } }
  for _, origin in ipairs(type_origins(state.type)) do
    if ui.matches(query, origins.deed(origin)) then rows[#rows + 1] = origin end
  end
  add_section(rows, "data", entity and entity.data or {}, query)
  add_section(rows, "fields", entity and entity.fields or {}, query)
  return rows
end

function entities.choose(state, row)
  if row.definition and row.count > 0 then entities.select(state, shell.next_entity(row.definition.name)) end
end

function entities.on_key(state, _, key)
  if not state.id then return false end
  if key == "Left" or key == "Right" then
    select_next(state, key == "Left")
  elseif key == "Delete" then
    entities.select(state, nil)
  else
    return false
  end
  return true
end

-- Numbers that change on every tick are easier to follow without their last digits.
local function shortened(text)
  if text:find '^"' then return text end
  return (text:gsub("(%d%.%d%d%d)%d+", "%1"):gsub("^(%-?%d+)%.0$", "%1"))
end

function entities.draw_row(_, row, box, current)
  local x, y, width = box.x + ui.PAD, box.y + box.height / 2, box.width - 2 * ui.PAD
  if row.verb then return origins.draw_line(origins.deed(row), row.place, origins.color(row), x, y, width) end
  if row.definition then
    local color = row.count == 0 and theme.dim or current and theme.bright or theme.text
    ui.text(row.definition.name, x, y, color, { width = width - 70 })
    return ui.text(row.definition.removed and "removed" or tostring(row.count), x + width, y, color,
      { align = "right" })
  end
  ui.text(row.name, x, y, current and theme.text or theme.dim, { width = 118 })
  ui.text(shortened(row.text), x + 126, y, theme.bright, { width = width - 126 })
end

function entities.draw_details(state, row, box)
  local y = box.y + 17
  if not state.id then
    ui.text("Click anything in the game, or a type here.", box.x, y, theme.dim, { size = ui.SMALL })
    if row then origins.draw(row.definition.origins, box.x, y + 22, box.width, 5) end
    return
  end
  local value = row and (row.text or row.value)
  if value then
    ui.paragraph(("%s = %s"):format(row.name or row.field, value), box.x, y, box.width, theme.text, 4, ui.SMALL)
  end
  ui.buttons({
    { "All types", choose = function() entities.select(state, nil) end },
    { "‹ Previous", choose = function() select_next(state, true) end },
    { "Next ›", choose = function() select_next(state, false) end },
  }, box.x, box.y + box.height - 21)
end

return entities
