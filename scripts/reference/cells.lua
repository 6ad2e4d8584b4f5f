-- The cells of the reference's tables, each as Markdown.
local markdown = require "markdown"

---What engine/play/tools/reference.c lends.
---@class reference.Engine
---@field definitions fun(kind: string): DefinitionEntry[]
---@field definition fun(kind: string, name: string): table The table that the mod gave.
---@field handles fun(rule: string): string?, string? Its event, or its two tags.
---@field source_line fun(file: string, line: integer): string
---@field readable fun(value: any): string
---@field equal fun(a: any, b: any): boolean
---@field printable fun(text: string): string
---@field tunables TunableEntry[]

---@param engine reference.Engine
---@param mod string The id of the mod being described.
---@return reference.Cells
return function(engine, mod)
  ---@class reference.Cells
  local cells = {}

  ---@param text any
  ---@return string
  local function on_one_line(text)
    return type(text) == "string" and engine.printable((text:gsub("[\t\r\n]", " "))) or ""
  end

  ---@param text any Anything but a string gives an empty cell.
  ---@return string
  function cells.prose(text) return markdown.prose(on_one_line(text)) end

  ---@param text string
  ---@return string
  function cells.code(text) return markdown.code(on_one_line(text)) end

  ---@param parts string[]
  ---@return string
  function cells.joined(parts)
    local kept = {}
    for _, part in ipairs(parts) do kept[#kept + 1] = part ~= "" and part or nil end
    return table.concat(kept, ", ")
  end

  ---@param names? string[]
  ---@return string
  function cells.list(names)
    local items = {}
    for i = 1, rawlen(names or {}) do items[i] = cells.code(rawget(names or {}, i)) end
    return cells.joined(items)
  end

  ---@param min? number
  ---@param max? number
  ---@return string
  function cells.bounds(min, max)
    if min and max then return ("%.10g to %.10g"):format(min, max) end
    return min and ("%.10g or more"):format(min) or max and ("up to %.10g"):format(max) or ""
  end

  ---@param place string "mod/file.lua:line"
  ---@return string
  function cells.file(place)
    local file = place:match "^([^:]*):%d+" or ""
    return cells.code(file:sub(1, #mod + 1) == mod .. "/" and file:sub(#mod + 2) or file)
  end

  ---The comment above a place, without its annotations.
  ---@param place string
  ---@return string
  function cells.comment(place)
    local file, line = place:match "^([^:]*):(%d+)"
    local sentences = {}
    for number = (line or 1) - 1, 1, -1 do
      local comment = engine.source_line(file, number):match "^[ \t]*%-%-+[ \t]*(.*)"
      if not comment then break end
      if comment:find "^[^@]" then table.insert(sentences, 1, comment) end
    end
    return cells.prose(table.concat(sentences, " "))
  end

  return cells
end
