-- What may follow the text typed into the console so far. It only reads: no mod's code runs.
local NEARBY = 200 -- Bytes before the word that are looked at.
local KEYWORDS = { "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in", "local",
  "nil", "not", "or", "repeat", "return", "then", "true", "until", "while" }

-- What a string names, by the function that it is passed to.
local KINDS = { set = "tunable", get = "tunable", spawn = "entity", call = "rule", emit = "event", after = "event",
  each = "tag", count = "tag", near = "tag", nearest = "tag", ray = "tag", has = "tag", tag = "tag", untag = "tag",
  input = "action", pressed = "action", released = "action", burst = "particles", sound = "sound", defined = "kind",
  definition = "kind", music = "rubble:music" }

local complete = {}

---@return integer? start Where the quote is, if the text ends inside a string.
local function open_quote(text)
  local start, escaped
  for place, mark in text:gmatch "()([\"'\\\n])" do
    if place ~= escaped then
      if mark == "\\" then
        escaped = place + 1
      elseif start and (mark == "\n" or mark == text:sub(start, start)) then
        start = nil
      elseif not start and mark ~= "\n" then
        start = place
      end
    end
  end
  return start
end

local function add_names(names, kind)
  local listed = shell.names()[kind]
  if listed then return table.move(listed, 1, #listed, #names + 1, names) end
  for _, definition in ipairs(shell.definitions(kind)) do
    if not definition.removed then names[#names + 1] = definition.name end
  end
end

-- A name is offered in full, also for the part after its mod.
local function in_string(before, typed)
  local names, found = {}, {}
  local kind = KINDS[before:match "([%w_]+)%s*$" or before:match "([%w_]+)%s*%([^()\"']*$"]
  for _, each in ipairs(kind and { kind } or shell.names().kind or {}) do add_names(names, each) end
  for _, name in ipairs(names) do
    if name:sub(1, #typed) == typed or name:find(":" .. typed, 1, true) then found[name] = true end
  end
  return found
end

local function members(mod, before)
  local path, mark = before:match "([%w_.%[%]()]*)([.:])$"
  if not path or path == "" or path:find "%.$" then
    local globals = shell.members(mod, "")
    for _, word in ipairs(KEYWORDS) do globals[#globals + 1] = { name = word, text = "keyword" } end
    return path == "" and before:find "[\"'].$" and {} or globals
  end
  path = path:gsub("%[(%d+)%]", ".%1"):gsub("%(%)", "\0"):match "[%w_.\0]*$":gsub("\0", "()")
  local list = path ~= "" and shell.members(mod, path) or {}
  -- What a call gives cannot be known without making it, but it is most often an entity.
  if not list[1] and before:find "%)[.:]$" then list = shell.members(mod) end
  return list, mark == ":"
end

local function in_code(mod, before, typed)
  local list, methods_only = members(mod, before)
  local found = {}
  for _, member in ipairs(list) do
    local fits = member.name:sub(1, #typed) == typed and member.name:find "^[%a_][%w_]*$"
    if fits and (not methods_only or member.text == "function") then found[member.name] = true end
  end
  return found
end

---@param mod string
---@param text string What lies before the caret.
---@return string[] candidates In order.
---@return integer start How many bytes lie before what they would replace.
function complete.candidates(mod, text)
  local quote = open_quote(text)
  local start = quote or #text - #text:reverse():match "^[%w_]*"
  local typed, candidates = text:sub(start + 1), {}
  if not quote and typed == "" and not text:find "[.:]$" then return candidates, start end
  local before = text:sub(1, start):sub(-NEARBY)
  local found = quote and in_string(before:sub(1, -2), typed) or in_code(mod, before, typed)
  for name in pairs(found) do
    if utf8.len(name) then candidates[#candidates + 1] = name end
  end
  return candidates, start
end

---@param candidates string[] In order.
---@return string
function complete.shared_start(candidates)
  local first, last = candidates[1], candidates[#candidates]
  local size = 0
  for place, code in utf8.codes(first) do
    local character = utf8.char(code)
    if last:sub(place, place + #character - 1) ~= character then break end
    size = place + #character - 1
  end
  return first:sub(1, size)
end

return complete
