-- Markdown from text that others wrote. Apart from `code` in prose, that text never becomes markup.
local markdown = {}

---Between letters an underscore means nothing, and names are easier to read without a backslash.
---@param line string
---@param at integer
---@return string
local function literal(line, at)
  local letter = line:sub(at, at)
  local within_word = at > 1 and line:find("^%w_%w", at - 1)
  return letter:find "[\\`*_%[%]<>|#&~]" and not within_word and "\\" .. letter or letter
end

---@param text string
---@return string
local function span(text) return "`" .. text:gsub("|", "\\|") .. "`" end

---@param line string With no line end.
---@return string
function markdown.prose(line)
  local parts, at = {}, 1
  while at <= #line do
    local code, after = line:match("^`([^`]+)`()", at)
    local is_span = code and line:sub(at - 1, at) ~= "``" and line:sub(after, after) ~= "`"
    parts[#parts + 1] = is_span and span(code) or literal(line, at)
    at = is_span and after or at + 1
  end
  return table.concat(parts)
end

---@param line string With no line end.
---@return string
function markdown.code(line)
  if line:find "^[^`]+$" then return span(line) end
  return (line:gsub("().", function(at) return literal(line, at) end))
end

---Columns that are empty throughout are left out.
---@param heads string[]
---@param rows string[][] Each has a cell of Markdown for every head.
---@return string grid Without a last line end. Empty if there are no rows.
function markdown.grid(heads, rows)
  if #rows == 0 then return "" end
  local used = {}
  for _, row in ipairs(rows) do
    for column, cell in ipairs(row) do used[column] = used[column] or cell ~= "" end
  end
  ---@param row string[]
  ---@return string line, integer width
  local function line_of(row)
    local cells = {}
    for column, cell in ipairs(row) do cells[#cells + 1] = used[column] and cell or nil end
    return "| " .. table.concat(cells, " | ") .. " |", #cells
  end
  local head, width = line_of(heads)
  local lines = { head, ("|---"):rep(width) .. "|" }
  for _, row in ipairs(rows) do lines[#lines + 1] = line_of(row) end
  return table.concat(lines, "\n")
end

return markdown
