-- `rubble reference`: what one mod declares and changes, as a page of Markdown.
local make_cells = require "cells"
local markdown = require "markdown"

local BUILT_IN_KINDS = { "entity", "event", "action", "particles", "sound", "rubble:music", "image", "kind", "rule",
  "tunable", "rubble:font" }

---@type reference.Engine, reference.Cells, string, string[]
local engine, cells, mod, blocks

---@param text string
local function put(text) blocks[#blocks + 1] = text ~= "" and text or nil end

---@param title string
---@param heads string[]
---@param rows string[][]
local function put_section(title, heads, rows)
  if #rows > 0 then put("## " .. title) end
  put(markdown.grid(heads, rows))
end

---@param rows string[][]
---@return string[][]
local function sorted(rows)
  table.sort(rows, function(a, b) return table.concat(a, "\1") < table.concat(b, "\1") end)
  return rows
end

---A copy with no metatable, so that reading it runs none of the mod's code.
---@param given table
---@return table
local function plain(given)
  local copy = {}
  for key, value in next, given do copy[key] = value end
  return copy
end

---A row for each definition that the mod made, unless it was removed or `row_of` gives none.
---@param kind string
---@param row_of fun(name: string, place: string): string[]?
---@return string[][]
local function rows_of(kind, row_of)
  local rows = {}
  for _, definition in ipairs(engine.definitions(kind)) do
    local origin = definition.origins[1]
    if origin.mod == mod and not definition.removed then rows[#rows + 1] = row_of(definition.name, origin.place) end
  end
  return rows
end

local function put_actions()
  put_section("Actions", { "Action", "Label", "Keys", "Gamepad", "Mouse" }, rows_of("action", function(name)
    local action = plain(engine.definition("action", name))
    return { cells.code(name), cells.prose(action.label), cells.list(action.keys), cells.list(action.buttons),
      cells.list(action.mouse) }
  end))
end

---@param kind string
---@param title string
local function put_plain_kind(kind, title)
  put_section(title, { "Name", "Tags", "Help", "File" }, rows_of(kind, function(name, place)
    local definition = plain(engine.definition(kind, name))
    return { cells.code(name), cells.list(definition.tags), cells.prose(definition.help), cells.file(place) }
  end))
end

---@param title string
---@param handlers boolean Those that handle something, or those that are only called.
local function put_rules(title, handlers)
  put_section(title, { "Rule", "Handles", "Help", "File" }, rows_of("rule", function(name, place)
    local first, second = engine.handles(name)
    if (first ~= nil) ~= handlers then return nil end
    local subject = second and ("`%s` touching `%s`"):format(first, second) or first and "`" .. first .. "`"
    return { cells.code(name), cells.prose(subject), cells.comment(place), cells.file(place) }
  end))
end

---@param title string
---@param options boolean
local function put_tunables(title, options)
  local rows = {}
  for _, tunable in ipairs(engine.tunables) do
    local default, range = cells.code(tunable.default), cells.list(tunable.choices)
    if tunable.type == "number" or tunable.type == "integer" then
      default = ("%.10g"):format(tonumber(tunable.default))
      range = cells.joined { tunable.type == "integer" and "whole" or "", cells.bounds(tunable.min, tunable.max) }
    end
    if tunable.origins[1].mod == mod and (tunable.option ~= nil) == options then
      rows[#rows + 1] = { cells.code(tunable.name), default, range, cells.prose(tunable.help) }
    end
  end
  put_section(title, { options and "Option" or "Tunable", "Default", "Range", "Help" }, sorted(rows))
end

---@param fields table<string, KindField>
local function put_fields(fields)
  local rows = {}
  for name, field in pairs(fields) do
    local type = cells.joined { cells.code(field.type), cells.bounds(field.min, field.max), cells.list(field.choices) }
    local default = field.required and "required" or ""
    if field.default ~= nil then default = cells.code(engine.readable(field.default)) end
    rows[#rows + 1] = { cells.code(name), type, default, cells.prose(field.help) }
  end
  put(markdown.grid({ "Field", "Type", "Default", "Help" }, rows))
end

---Code, outlines and lists of tables say nothing in a cell.
---@param definition table
---@param fields table<string, KindField>
---@return string
local function values_of(definition, fields)
  local shown = {}
  for name, field in pairs(fields) do
    local value = definition[name]
    local dull = value == nil or type(value) == "function" or field.type == "points" or name == "help"
      or type(value) == "table" and type(rawget(value, 1)) == "table" or engine.equal(value, field.default)
    if not dull then shown[#shown + 1] = name .. " = " .. engine.readable(value) end
  end
  return cells.list(shown)
end

---@param kind DefinitionEntry
local function put_declared_kind(kind)
  local declares, uses = kind.origins[1].mod == mod, false
  for _, definition in ipairs(engine.definitions(kind.name)) do uses = uses or definition.origins[1].mod == mod end
  if not declares and not uses then return end
  local declaration = plain(engine.definition("kind", kind.name))
  local fields = {}
  for name, field in next, declaration.fields do fields[name] = plain(field) end
  put("## Kind " .. cells.code(kind.name))
  if declares then
    put(cells.prose(declaration.help))
    put_fields(fields)
  end
  put(markdown.grid({ "Name", "Help", "Values", "File" }, rows_of(kind.name, function(name, place)
    local definition = plain(engine.definition(kind.name, name))
    return { cells.code(name), cells.prose(definition.help), values_of(definition, fields), cells.file(place) }
  end)))
end

local function put_changes()
  local kinds, rows = { table.unpack(BUILT_IN_KINDS) }, {}
  for _, kind in ipairs(engine.definitions "kind") do kinds[#kinds + 1] = kind.name end
  for _, kind in ipairs(kinds) do
    for _, definition in ipairs(engine.definitions(kind)) do
      for number, origin in ipairs(definition.origins) do
        if number > 1 and origin.mod == mod then
          local change = origin.verb .. (origin.field and " " .. cells.code(origin.field) or "")
            .. (origin.value and " to " .. cells.code(origin.value) or "")
          rows[#rows + 1] = { cells.prose(kind), cells.code(definition.name), change, cells.file(origin.place) }
        end
      end
    end
  end
  put_section("Changes", { "Kind", "Name", "Change", "File" }, sorted(rows))
end

---@param lent reference.Engine
---@param manifest { id: string, name: string, version: string, description: string }
---@return string page
return function(lent, manifest)
  engine, cells, mod, blocks = lent, make_cells(lent, manifest.id), manifest.id, {}
  put("# " .. cells.prose(manifest.name))
  local description = manifest.description == "" and "" or " " .. cells.prose(manifest.description)
  put(("%s %s.%s"):format(cells.code(mod), manifest.version, description))
  put_actions()
  put_plain_kind("entity", "Entity types")
  put_rules("Rules", false)
  put_plain_kind("event", "Events")
  for _, kind in ipairs(engine.definitions "kind") do put_declared_kind(kind) end
  put_tunables("Options", true)
  put_tunables("Tunables", false)
  put_rules("Named handlers", true)
  put_plain_kind("sound", "Sounds")
  put_plain_kind("rubble:music", "Music")
  put_plain_kind("particles", "Particles")
  put_plain_kind("image", "Images")
  put_plain_kind("rubble:font", "Fonts")
  put_changes()
  return table.concat(blocks, "\n\n") .. "\n"
end
