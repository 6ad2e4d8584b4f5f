-- Prints the annotations of the API and the library as JSON, for the page's editor. Run it from the top of the source.
local annotations = require "tools.annotations"

---@param value table|string|boolean An empty table is a list.
---@return string
local function json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(char) return ("\\u%04x"):format(char:byte()) end) .. '"'
  end
  if type(value) ~= "table" then return tostring(value) end
  local parts, is_list = {}, value[1] ~= nil or next(value) == nil
  for key, item in pairs(value) do
    if is_list then parts[key] = json(item) end
    if not is_list and key ~= "last" then parts[#parts + 1] = json(key) .. ":" .. json(item) end
  end
  if is_list then return "[" .. table.concat(parts, ",") .. "]" end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end

local files = {}
for _, name in ipairs(annotations.API_FILES) do files[name] = annotations.read("scripts/types/" .. name .. ".lua") end
for _, name in ipairs(annotations.names_in "scripts/lib") do
  files["lib:" .. name] = annotations.read("scripts/lib/" .. name .. ".lua")
end
print(json(files))
