-- JSON, as level editors write it:
--
--   local level = json.decode(game.read "levels/one.json")
local decode = require "json.decode"
local encode = require "json.encode"

---@class lib.json
local json = {}

local function raise(name, line, problem)
  if name then error(("%s:%d: %s"):format(name, line, problem), 0) end
  error(("line %d of the JSON: %s"):format(line, problem), 0)
end

---The value in a JSON text. `null` is left out of an object, and is `false` in a list, which so has no holes. A mistake
---is an error that names the file and the line. Lists and objects may be 100 deep.
---@param text string
---@param name? string What errors call the text. Default: the file that `game.read` gave it from.
---@return any
function json.decode(text, name)
  if type(text) ~= "string" then error("json.decode takes a string, such as game.read gives, not " .. type(text), 2) end
  local value, problem, line = decode.all(text)
  if problem then raise(name or game.file_name(text), line, problem) end
  return value
end

---Raises an error of your own at a value's line: `json.refuse(text, { "walls", 3 }, "a wall needs four numbers")`.
---@param text string
---@param path (string|integer)[] The keys that lead to it. If it is absent, the line is that of what should hold it.
---@param problem string
function json.refuse(text, path, problem)
  json.decode(text)
  raise(game.file_name(text), decode.line_of(text, path), problem)
end

---A value as one line of JSON, with keys in order. An empty table is a list.
---@param value any Booleans, finite numbers, strings, lists, and tables whose keys are strings.
---@return string
function json.encode(value)
  local text, problem = encode(value)
  return text or error("json.encode: " .. problem, 2)
end

return json
