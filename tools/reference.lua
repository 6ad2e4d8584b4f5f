-- Writes the reference. From the top of the source: lua5.4 tools/reference.lua PATH/TO/rubble FOLDER
local annotations = require "tools.annotations"
local markdown = dofile "scripts/reference/markdown.lua"

local program, folder = arg[1], arg[2]
assert(program and folder, "usage: lua5.4 tools/reference.lua PATH/TO/rubble FOLDER")

local TITLES = {
  game = "Declaring", entity = "Entities", crowds = "Crowds", play = "Playing", camera = "Cameras", draw = "Drawing",
  sound = "Sound", music = "Music", test = "Tests",
}

local GAME_MODULES = { "players", "waves.current" }

local lines = {}
local pages = {} -- For each type that has a heading, the page that it is on.
local page = ""

---@param word string
---@return string
local function quote(word) return "'" .. word:gsub("'", "'\\''") .. "'" end

---@param text string
local function paragraph(text)
  if text ~= "" then lines[#lines + 1] = text .. "\n" end
end

---@param title string
---@return string
local function anchor(title) return "#" .. title:lower():gsub("[^%w_ -]", ""):gsub(" ", "-") end

---@param text string
---@param title string
---@return string
local function link(text, title) return ("[%s](%s)"):format(text, anchor(title)) end

---@param type string
---@return string
local function type_text(type)
  if type == "" then return "" end
  for name in type:gmatch "[%w_.]+" do
    if pages[name] and not type:find "^fun" then
      return ("[`%s`](%s%s)"):format(type, pages[name] == page and "" or pages[name], anchor(name))
    end
  end
  return "`" .. type .. "`"
end

---@param heads string[]
---@param rows string[][]
local function grid(heads, rows)
  for _, row in ipairs(rows) do
    for column, cell in ipairs(row) do row[column] = cell:gsub("|", "\\|") end
  end
  paragraph(markdown.grid(heads, rows))
end

---@param func annotations.Function
---@return string
local function signature(func)
  local names = {}
  for i, param in ipairs(func.params) do names[i] = param.name .. (param.optional and "?" or "") end
  local call = func.call:gsub("^draw%.", "game.draw."):gsub("^%u", string.lower)
  return ("%s(%s)"):format(call, table.concat(names, ", "))
end

---@param items annotations.Item[]
---@return string
local function item_list(items)
  local parts = {}
  for i, item in ipairs(items) do
    parts[i] = (item.name == "" and "" or "*" .. item.name .. "* ") .. type_text(item.type)
  end
  return table.concat(parts, ", ")
end

---@param func annotations.Function
local function put_function(func)
  paragraph("### `" .. signature(func) .. "`")
  paragraph(func.help)
  local notes = {}
  for _, part in ipairs { { "Takes ", func.params }, { "Returns ", func.returns } } do
    if #part[2] > 0 then notes[#notes + 1] = "- " .. part[1] .. item_list(part[2]) .. "." end
    for _, item in ipairs(part[2]) do
      if item.help ~= "" then notes[#notes + 1] = ("  - *%s*: %s"):format(item.name, item.help) end
    end
  end
  for _, overload in ipairs(func.overloads) do
    local kind, type = overload:match 'kind: (".-").*definition%??: (%w+)'
    local plain = overload:gsub("fun(%b())", "%1", 1):gsub(": fun%b()", ""):gsub(": [%w|]+", "")
    notes[#notes + 1] = kind and ("- `%s` takes %s."):format(kind, type_text(type))
      or ("- Also `%s%s`."):format(func.call, plain)
  end
  paragraph(table.concat(notes, "\n"))
end

---@param class annotations.Type
---@param prefix? string Goes before each field's name.
local function put_fields(class, prefix)
  local rows, any_optional = {}, false
  for _, field in ipairs(class.fields) do any_optional = any_optional or field.optional end
  for i, field in ipairs(class.fields) do
    local needed = any_optional and not field.optional and ", required" or ""
    rows[i] = { "`" .. (prefix or "") .. field.name .. "`", type_text(field.type) .. needed, field.help }
  end
  grid({ class.alias and "Name" or "Field", "Type", "Meaning" }, rows)
end

---@param class annotations.Type
---@return boolean
local function has_section(class) return class.alias ~= nil or #class.fields > 0 or class.help ~= "" end

---@param class annotations.Type
local function put_type(class)
  paragraph("### " .. class.name)
  if class.alias and class.alias ~= "" then paragraph("`" .. class.alias .. "`") end
  paragraph(class.help)
  if class.parent then paragraph("It has the fields of " .. type_text(class.parent) .. ", and these.") end
  put_fields(class)
end

---@param types annotations.Type[]
local function expect_types(types)
  for _, class in ipairs(types) do
    if has_section(class) then pages[class.name] = page end
  end
end

---@param source string What the page is made from.
local function save(source)
  local file <close> = assert(io.open(folder .. "/" .. page, "w"))
  assert(file:write("<!-- Written by `./dev reference` from ", source, ". -->\n\n", table.concat(lines, "\n")))
  lines = {}
end

---@param mod string
---@return string
local function declarations(mod)
  local pipe = assert(io.popen(quote(program) .. " reference " .. quote("scripts/" .. mod)))
  local text = pipe:read "a"
  assert(pipe:close(), "rubble reference failed")
  return (text:gsub("\n$", ""))
end

---@param file annotations.File
---@return string
local function index_of(file)
  local links = {}
  for i, func in ipairs(file.functions) do links[i] = link(func.name, signature(func)) end
  return table.concat(links, ", ")
end

local function write_api()
  page = "api.md"
  local files, rows = {}, {}
  for i, name in ipairs(annotations.API_FILES) do
    files[i] = annotations.read("scripts/types/" .. name .. ".lua")
    expect_types(files[i].types)
    rows[i] = { link(TITLES[name], TITLES[name]), index_of(files[i]) }
  end
  paragraph "# The API"
  paragraph("All that the engine gives a mod. Start with [modding](../modding.md); [concepts](../concepts.md) has the "
    .. "rules that always hold. An argument marked `?` may be left out. See also the fields of [`game`](#game) and of "
    .. "[entities](#entityfields), and the [engine's events](#engineevent).")
  grid({ "Topic", "Functions" }, rows)
  for i, file in ipairs(files) do
    paragraph("## " .. TITLES[annotations.API_FILES[i]])
    paragraph(table.concat(file.intro, "\n"))
    for _, func in ipairs(file.functions) do put_function(func) end
    for _, class in ipairs(file.types) do
      if has_section(class) then put_type(class) end
    end
  end
  save("scripts/types")
end

---An indented line of the comment is an example.
---@param intro string[]
local function put_intro(intro)
  paragraph((table.concat(intro, "\n"):gsub("\n  ", "\n    ")))
end

---@param title string
---@param file annotations.File
---@param own string The class of the table that the file returns.
local function put_module(title, file, own)
  paragraph("## " .. title)
  put_intro(file.intro)
  for _, class in ipairs(file.types) do
    if class.name == own then put_fields(class, own:match "[%w_]+$" .. ".") end
  end
  for _, func in ipairs(file.functions) do put_function(func) end
  for _, class in ipairs(file.types) do
    if class.name ~= own and has_section(class) then put_type(class) end
  end
end

local function write_library()
  page = "lib.md"
  local names, files, links = {}, {}, {}
  for _, name in ipairs(annotations.names_in "scripts/lib") do
    if name ~= "init" and name ~= "mod" then names[#names + 1] = name end
  end
  for i, name in ipairs(names) do
    files[i], links[i] = annotations.read("scripts/lib/" .. name .. ".lua"), link(name, "lib:" .. name)
    expect_types(files[i].types)
  end
  paragraph "# The library"
  paragraph("Helpers for any mod: `local steer = require \"lib:steer\"`. Each declares what it needs when it is first "
    .. "required; [the end of this page](#what-the-helpers-declare) lists those kinds, behaviours and rules.")
  paragraph(table.concat(links, " · "))
  for i, file in ipairs(files) do put_module("lib:" .. names[i], file, "lib." .. names[i]) end
  paragraph "## What the helpers declare"
  paragraph((declarations("lib"):match("\n(\n## .*)"):gsub("\n## ", "\n### "):sub(2)))
  save("scripts/lib")
end

local function write_game()
  page = "asteroids.md"
  local opening, sections = declarations("asteroids"):match "^(.-)\n\n(## .*)"
  local links, files = {}, {}
  for i, name in ipairs(GAME_MODULES) do
    files[i] = annotations.read("scripts/asteroids/" .. name:gsub("%.", "/") .. ".lua")
    links[i] = link("asteroids:" .. name, "asteroids:" .. name)
    expect_types(files[i].types)
  end
  for title in ("\n" .. sections):gmatch "\n## ([^\n]+)" do links[#links + 1] = link(title, title) end
  paragraph(opening)
  paragraph("What the default game declares, for mods to use and change. A rule takes one table, whose keys its help "
    .. "names; an event's help begins with its arguments. Files are in "
    .. "[scripts/asteroids](../../scripts/asteroids/README.md), whose README explains the keys of `entity.data`.")
  paragraph(table.concat(links, " · "))
  for i, name in ipairs(GAME_MODULES) do
    put_module("asteroids:" .. name, files[i], "asteroids." .. name:match "^%a+")
  end
  paragraph(sections)
  save("scripts/asteroids")
end

assert(os.execute("mkdir -p " .. quote(folder)))
write_api()
write_library()
write_game()
