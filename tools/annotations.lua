-- Reads the part of LuaLS's annotation syntax that the project uses.

---@class annotations.Item A field, a parameter, a result, or one of an alias's choices.
---@field name string
---@field type string
---@field optional boolean
---@field help string

---@class annotations.Function
---@field owner string The class that it belongs to; "" for a global.
---@field name string
---@field call string As written, such as `game.spawn`.
---@field help string
---@field params annotations.Item[]
---@field returns annotations.Item[]
---@field overloads string[]

---@class annotations.Type A class, or an alias.
---@field name string
---@field parent? string
---@field alias? string What an alias stands for; "" if it lists choices.
---@field help string
---@field fields annotations.Item[]

---@class annotations.File
---@field intro string[] The lines of the comment that it opens with.
---@field functions annotations.Function[]
---@field types annotations.Type[]

local annotations = {}

---A type ends at a space, unless that is within brackets or comes before a function's result.
---@param text string
---@return string type
---@return string rest
local function split_type(text)
  local depth, quoted = 0, false
  for at = 1, #text do
    local char = text:sub(at, at)
    if char:find "[({<[]" then depth = depth + 1 end
    if char:find "[)}>%]]" then depth = depth - 1 end
    if char == '"' then quoted = not quoted end
    if char == " " and depth == 0 and not quoted and text:sub(at - 1, at - 1) ~= ":" then
      return text:sub(1, at - 1), text:sub(at + 1)
    end
  end
  return text, ""
end

---@param text string `name type help`
---@return annotations.Item
local function named_item(text)
  local name, optional, rest = text:match "^([%w_.]+)(%??) (.*)"
  local type, help = split_type(assert(rest, text))
  return { name = name, type = type, optional = optional == "?", help = help }
end

---@param text string `type [name [help]]`
---@return annotations.Item
local function result_item(text)
  local type, rest = split_type(text)
  local name, help = rest:match "^(%S*) ?(.*)"
  return { name = name, type = type, optional = false, help = help }
end

---@return table
local function new_block() return { help = "", params = {}, returns = {}, overloads = {}, fields = {} } end

---Adds a `---` line to the block that it is part of.
---@param block table
---@param text string
local function add_line(block, text)
  local tag, rest = text:match "^@(%a+) ?(.*)"
  local list = tag and block[tag .. "s"]
  if tag == "field" and (rest:find "^%[" or rest:find "^package ") then return end
  if tag == "class" then
    block.name, block.parent = rest:match "^[%w_.]+", rest:match "^[%w_.]+: ([%w_.]+)"
  elseif tag == "alias" then
    block.name, block.alias = rest:match "^(%S+) ?(.*)"
  elseif tag == "overload" then
    table.insert(list, rest)
  elseif list then
    block.last = tag == "return" and result_item(rest) or named_item(rest)
    table.insert(list, block.last)
  elseif text:find "^|" then
    local name, help = text:match '^| "(.-)" # (.*)'
    table.insert(block.fields, { name = name, type = "", optional = false, help = help })
  elseif not tag then
    local subject = block.last or block
    subject.help = subject.help .. (subject.help == "" and "" or " ") .. text
  end
end

---Ends a block at the line of code, or the blank line, that follows it.
---@param file annotations.File
---@param classes table<string, annotations.Type> By the variable that holds each.
---@param block table
---@param line string
local function end_block(file, classes, block, line)
  local call = line:match "^function ([%w_.:]+)%("
  local variable, constant = line:match "^([%w_]+)%.([%u_]+) = "
  if block.name then
    table.insert(file.types, block)
    classes[line:match "([%w_]+) = {}" or ""] = block
  elseif call then
    local holder = call:match "^(.*)[.:]"
    block.call, block.name, block.owner = call, call:match "[%w_]+$", holder and classes[holder].name or ""
    table.insert(file.functions, block)
  elseif constant and classes[variable] then
    table.insert(classes[variable].fields, { name = constant, type = "", optional = false, help = block.help })
  end
end

---@param path string
---@return annotations.File
function annotations.read(path)
  local file, classes, block, opening = { intro = {}, functions = {}, types = {} }, {}, new_block(), true
  for line in io.lines(path) do
    opening = opening and line:find "^%-%-" ~= nil
    if line:find "^%-%-%-" then
      add_line(block, line:sub(4))
    elseif opening then
      table.insert(file.intro, line:sub(4))
    else
      end_block(file, classes, block, line)
      block = new_block()
    end
  end
  end_block(file, classes, block, "")
  return file
end

---The names, without `.lua`, of the Lua files in a folder.
---@param folder string
---@return string[]
function annotations.names_in(folder)
  local names = {}
  local listing <close> = assert(io.popen("ls '" .. folder:gsub("'", "'\\''") .. "'"))
  for line in listing:lines() do names[#names + 1] = line:match "^(.*)%.lua$" end
  table.sort(names)
  return names
end

---The files of `scripts/types` that describe what mods can use, by name. The rest serve the menus and the workshop.
annotations.API_FILES = { "game", "entity", "crowds", "play", "camera", "draw", "sound", "music", "test" }

return annotations
