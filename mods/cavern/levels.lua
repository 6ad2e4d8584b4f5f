-- Reads and checks level files, whose format is in README.md. A level never changes, so state holds only its number.
local grid = require "grid"
local json = require "lib:json"

local MARKS = { H = "home", F = "pad", P = "pod", T = "turret", ["*"] = "crystal", ["|"] = "gate", ["="] = "gate" }
local FIELDS = {
  name = { type = "string" },
  hint = { type = "string", default = "" },
  color = { type = "string", default = "#5ff2c4" },
  par = { type = "number", default = 120, min = 1, max = 3600 },
  gravity = { type = "number", default = 1, min = 0.1, max = 1.5 },
  water = { type = "number", default = false, min = 1, max = grid.MOST_ROWS },
  lava = { type = "number", default = false, min = 1, max = 200 },
  map = { type = "table" },
}

---@class cavern.Mark
---@field kind string
---@field letter string
---@field column integer
---@field row integer
---@field route? cavern.Route The way here, for a pad or the pod.

---@class cavern.Level
---@field name string
---@field hint string
---@field color string
---@field par number
---@field gravity number
---@field water number|false
---@field lava number|false
---@field map cavern.Map
---@field text string The file.
---@field width number
---@field height number
---@field marks cavern.Mark[]
---@field home cavern.Mark
---@field pod cavern.Mark
---@field way_out cavern.Route

local levels = { all = {} --[=[@as cavern.Level[]]=] }

---Raises an error at the line of a field, or of a row of the map.
---@param text string
---@param where string|integer
---@param problem string
local function refuse(text, where, problem, ...)
  json.refuse(text, math.type(where) and { "map", where } or { where }, problem:format(...))
end

local function check_fields(level, text)
  if type(level) ~= "table" or level[1] ~= nil then refuse(text, "", "a level is an object with a name and a map") end
  for key in pairs(level) do
    if not FIELDS[key] then
      refuse(text, key, "there is no field '%s'; use name, hint, color, par, gravity, water, lava or map", key)
    end
  end
  for key, field in pairs(FIELDS) do
    local value = level[key]
    if value == nil and field.default ~= nil then
      level[key] = field.default
    elseif type(value) ~= field.type then
      refuse(text, key, "'%s' must be a %s", key, key == "map" and "list of rows" or field.type)
    elseif field.min and (value < field.min or value > field.max) then
      refuse(text, key, "'%s' must be from %s to %s", key, field.min, field.max)
    end
  end
  if not level.color:find "^#%x%x%x%x%x%x$" then refuse(text, "color", "'color' must be like \"#ff8800\"") end
  for _, other in ipairs(levels.all) do
    if other.name == level.name then refuse(text, "name", "there already is a level called '%s'", level.name) end
  end
end

local function check_rows(map, text)
  if #map < 3 or #map > grid.MOST_ROWS then refuse(text, "map", "a map has 3 to %d rows", grid.MOST_ROWS) end
  for row, line in ipairs(map) do
    if type(line) ~= "string" then refuse(text, "map", "row %d must be a string", row) end
    local column, letter = line:match("()([^# HFPT*|=<>^v][\128-\191]*)")
    if column then refuse(text, row, "'%s' in column %d means nothing on a map", letter, column) end
    if #line > grid.MOST_COLUMNS then refuse(text, row, "a map has at most %d columns", grid.MOST_COLUMNS) end
    if #line ~= #map[1] then refuse(text, row, "row %d has %d columns, but the first has %d", row, #line, #map[1]) end
  end
  if #map[1] < 3 or (map[1] .. map[2]):find "[^ ]" then refuse(text, 1, "the first two rows must be empty sky") end
  if map[#map]:find "[^#]" then refuse(text, #map, "the last row must be all rock") end
  for row = 2, #map do
    local opens = map[row - 1]:find "^#" and map[row]:find "^[^#]" or map[row - 1]:find "#$" and map[row]:find "[^#]$"
    if opens then refuse(text, row, "row %d is open at the side, below the ground", row) end
  end
end

local function add_mark(level, tolls, mark)
  local function require_that(is_so, problem)
    if not is_so then refuse(level.text, mark.row, "'%s' in column %d %s", mark.letter, mark.column, problem) end
  end
  local function has_rock(side) return grid.at(level.map, mark.column + side[1], mark.row + side[2]) == "#" end
  local below, above, right, left = table.unpack(grid.SIDES)
  if mark.kind == "turret" then
    require_that(has_rock(below) or has_rock(above) or has_rock(right) or has_rock(left), "must be next to rock")
  elseif mark.kind == "home" or mark.kind == "pod" or mark.kind == "pad" then
    require_that(has_rock(below), "must stand on rock")
    mark.route = grid.route(tolls, mark.column, mark.row)
  end
  if mark.kind == "home" or mark.kind == "pod" then
    require_that(not level[mark.kind], "is one too many")
    level[mark.kind] = mark
  end
  level.marks[#level.marks + 1] = mark
end

---Adds a level to the end of the menu. Another mod can: `require("cavern:levels").add(game.read "mine.json")`.
---@param text string
function levels.add(text)
  local level = json.decode(text)
  check_fields(level, text)
  check_rows(level.map, text)
  level.text, level.marks, level.width, level.height = text, {}, #level.map[1] * grid.CELL, #level.map * grid.CELL
  local tolls = grid.tolls(level.map)
  for row, line in ipairs(level.map) do
    for column, letter in line:gmatch "()([HFPT*|=])" do
      add_mark(level, tolls, { kind = MARKS[letter], letter = letter, column = column, row = row })
    end
  end
  if not (level.home and level.pod) then refuse(text, "map", "a map needs a home pad 'H' and a pod 'P'") end
  level.way_out = grid.route(tolls, level.home.column, 1)
  for row, line in ipairs(level.map) do
    for column in line:gmatch "()[^#]" do
      local is_open = level.way_out[grid.key(column, row)]
      if not is_open then refuse(text, row, "column %d is cut off from the sky", column) end
    end
  end
  levels.all[#levels.all + 1] = level
end

return levels
