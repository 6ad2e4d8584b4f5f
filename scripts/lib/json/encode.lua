-- The writer behind json.encode.
local DEEPEST = 100
local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }

---@param character string
local function escaped(character) return ESCAPES[character] or ("\\u%04x"):format(character:byte()) end

---@param text string
local function quoted(text) return '"' .. text:gsub('["\\\0-\31]', escaped) .. '"' end

---@param number number
local function number_text(number)
  if math.type(number) == "integer" then return tostring(number) end
  local short = ("%.14g"):format(number)
  return tonumber(short) == number and tostring(number) or ("%.17g"):format(number)
end

---@param value table
local function is_list(value)
  local count = 0
  for key in pairs(value) do
    count = count + 1
    if key ~= count then return false end
  end
  return true
end

---@param value any
---@param path string
---@param depth integer
---@return string? text
---@return string? problem
local function encode(value, path, depth)
  local kind = type(value)
  if kind == "string" then return quoted(value) end
  if kind == "boolean" or value == nil then return value == nil and "null" or tostring(value) end
  if kind == "number" and math.abs(value) < math.huge then return number_text(value) end
  if kind ~= "table" then return nil, ("%s is %s, which JSON cannot hold"):format(path, value) end
  if depth == DEEPEST then return nil, ("it is more than %d tables deep, or holds itself"):format(DEEPEST) end
  local parts, listed = {}, is_list(value)
  for key, item in pairs(value) do
    if not listed and type(key) ~= "string" then return nil, path .. " is neither a list nor keyed by strings" end
    local text, problem = encode(item, listed and ("%s[%d]"):format(path, key) or path .. "." .. key, depth + 1)
    if not text then return nil, problem end
    parts[#parts + 1] = listed and text or quoted(key) .. ":" .. text
  end
  return (listed and "[%s]" or "{%s}"):format(table.concat(parts, ","))
end

---@param value any
return function(value) return encode(value, "the value", 0) end
