-- The reader behind json.decode. Each function takes the place where its value begins, and also gives the place after.
local byte, find, match, sub = string.byte, string.find, string.match, string.sub

local decode = {}

local DEEPEST = 100
local QUOTE, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT = byte('",:[]{}', 1, -1)
local ESCAPES = { ['"'] = '"', ["\\"] = "\\", ["/"] = "/", b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }

---@param at integer
---@param problem string
local function fail(at, problem) error({ at = at, problem = problem }) end

---@param text string
---@param at integer
---@param wanted string
local function unexpected(text, at, wanted)
  local found = match(text, "^[%w_.+-]+", at) or match(text, "^.[\128-\191]*", at)
  local advice = found == "'" and '; JSON quotes with "' or found == "/" and "; JSON has no comments" or ""
  fail(at, ("expected %s, but %s%s"):format(wanted, found and ("found '%s'"):format(sub(found, 1, 40))
    or "the text ends", advice))
end

---@param text string
---@param at integer
---@return integer at
---@return integer? code Of what is there.
local function skip(text, at)
  local code = byte(text, at)
  if code and code > 32 then return at, code end
  at = match(text, "^[ \t\r\n]*()", at)
  return at, byte(text, at)
end

---@param text string
---@param at integer Of the backslash.
---@return string, integer
local function read_escape(text, at)
  local plain = ESCAPES[sub(text, at + 1, at + 1)]
  if plain then return plain, at + 2 end
  local code = tonumber(match(text, "^u(%x%x%x%x)", at + 1) or "", 16)
  if not code then fail(at, ("'%s' is no escape; write a backslash as \\\\"):format(sub(text, at, at + 1))) end
  if code < 0xd800 or code > 0xdfff then return utf8.char(code), at + 6 end
  local low = code < 0xdc00 and tonumber(match(text, "^\\u([dD][c-fC-F]%x%x)", at + 6) or "", 16)
  if not low then return "\u{fffd}", at + 6 end
  return utf8.char(0x10000 + (code - 0xd800 << 10) + low - 0xdc00), at + 12
end

---@param text string
---@param start integer
---@return string, integer
local function read_string(text, start)
  local plain, after = match(text, '^"([^"\\\0-\31]*)"()', start)
  if plain then return plain, after end
  local parts, at = {}, start + 1
  while true do
    local stop = find(text, '["\\\0-\31]', at) or #text + 1
    local found = sub(text, stop, stop)
    parts[#parts + 1] = sub(text, at, stop - 1)
    if found == '"' then return table.concat(parts), stop + 1 end
    if found == "" or found == "\n" or found == "\r" then fail(start, "this string has no closing quote") end
    if found ~= "\\" then fail(stop, ("a string cannot hold that character; write \\u%04x"):format(byte(found))) end
    parts[#parts + 1], at = read_escape(text, stop)
  end
end

---@param text string
---@param at integer
---@return number|boolean|nil, integer
local function read_word(text, at)
  local word, after = match(text, "^([%w.+-]*)()", at)
  if word == "true" or word == "false" then return word == "true", after end
  if word == "null" then return nil, after end
  local number, rest = tonumber(word), match(word, "^%-?[1-9]%d*(.*)") or match(word, "^%-?0(.*)")
  rest = rest and (match(rest, "^%.%d+(.*)") or rest)
  if not (number and (rest == "" or rest and find(rest, "^[eE]"))) then unexpected(text, at, "a value") end
  if math.abs(number --[[@as number]]) == math.huge then fail(at, ("the number %s is too large"):format(word)) end
  return number, after
end

local read_value

---@param text string
---@param at integer After an item.
---@param closer integer
---@return integer at
---@return boolean closed
local function read_separator(text, at, closer)
  local place, code = skip(text, at)
  if code == closer then return place + 1, true end
  if code ~= COMMA then unexpected(text, place, ("',' or '%c'"):format(closer)) end
  at, code = skip(text, place + 1)
  if code == closer then fail(place, ("JSON allows no ',' just before '%c'"):format(closer)) end
  return at, false
end

local function read_list(text, start, depth)
  local list, count, at, code = {}, 0, skip(text, start + 1)
  if code == CLOSE_LIST then return list, at + 1 end
  repeat
    local item, after = read_value(text, at, depth)
    local closed
    count = count + 1
    list[count], at, closed = item or false, read_separator(text, after, CLOSE_LIST)
  until closed
  return list, at
end

local function read_object(text, start, depth)
  local object, at, code = {}, skip(text, start + 1)
  if code == CLOSE_OBJECT then return object, at + 1 end
  repeat
    if byte(text, at) ~= QUOTE then unexpected(text, at, "a name in quotes") end
    local key, after = read_string(text, at)
    local closed
    at, code = skip(text, after)
    if code ~= COLON then unexpected(text, at, "':'") end
    object[key], after = read_value(text, at + 1, depth)
    at, closed = read_separator(text, after, CLOSE_OBJECT)
  until closed
  return object, at
end

---@param text string
---@param start integer
---@param depth integer
---@return any, integer
function read_value(text, start, depth)
  local at, code = skip(text, start)
  if code == QUOTE then return read_string(text, at) end
  if code ~= OPEN_LIST and code ~= OPEN_OBJECT then return read_word(text, at) end
  if depth == DEEPEST then fail(at, ("lists and objects are nested more than %d deep"):format(DEEPEST)) end
  return (code == OPEN_LIST and read_list or read_object)(text, at, depth + 1)
end

---@param text string
local function read_all(text)
  local value, after = read_value(text, match(text, "^\u{feff}()") or 1, 0)
  local at, code = skip(text, after)
  if code then unexpected(text, at, "nothing more") end
  return value
end

---@param text string
---@param at integer
local function line_at(text, at) return 1 + select(2, sub(text, 1, math.min(at, #text) - 1):gsub("\n", "")) end

---@param text string
---@return any value
---@return string? problem
---@return integer? line
function decode.all(text)
  local ok, result = pcall(read_all, text)
  if ok then return result end
  if type(result) ~= "table" then error(result, 0) end
  return nil, result.problem, line_at(text, result.at)
end

---@param text string
---@param start integer Of a value.
---@param wanted string|integer
---@return integer? at Of its member, if it has that one.
local function find_member(text, start, wanted)
  local is_list, closed = byte(text, start) == OPEN_LIST, false
  if not is_list and byte(text, start) ~= OPEN_OBJECT then return nil end
  local closer, count, at = is_list and CLOSE_LIST or CLOSE_OBJECT, 0, skip(text, start + 1)
  while not closed and byte(text, at) ~= closer do
    count = count + 1
    local key = count --[[@as string|integer]]
    if not is_list then
      key, at = read_string(text, at)
      at = skip(text, skip(text, at) + 1)
    end
    if key == wanted then return at end
    at, closed = read_separator(text, select(2, read_value(text, at, 0)), closer)
  end
end

-- The line of a value in a sound text, or of the nearest that would hold it.
---@param text string
---@param path (string|integer)[]
---@return integer
function decode.line_of(text, path)
  local at = skip(text, match(text, "^\u{feff}()") or 1)
  for _, key in ipairs(path) do
    local member = find_member(text, at, key)
    if not member then break end
    at = member
  end
  return line_at(text, at)
end

return decode
