-- Writes the moved sliders as a mod.
local now = require "now"

local MANIFEST = [[
return {
  id = %q,
  name = %q,
  version = "1.0.0",
  api = 1,
  description = %q,
  depends = { %s },
}
]]

local save_mod = {}

local function is_taken(id, mods) return id == "lib" or mods[id] ~= nil end

---@return string
function save_mod.free_name()
  local mods, name, number = shell.mods(), "My tuning", 1
  while is_taken(shell.mod_id(name:lower()), mods) do
    number = number + 1
    name = "My tuning " .. number
  end
  return name
end

-- It must load after whoever declares or sets these values, or they would have the last word.
---@param changes TunableEntry[]
local function dependencies(changes)
  local needed, quoted = { [now.about.id] = true }, {}
  for _, tunable in ipairs(changes) do
    for _, origin in ipairs(tunable.origins) do needed[origin.mod] = origin.mod ~= "lib" end
  end
  for _, id in ipairs(shell.running_mods()) do
    if needed[id] then quoted[#quoted + 1] = ("%q"):format(id) end
  end
  return table.concat(quoted, ", ")
end

---@param changes TunableEntry[]
local function script(name, changes)
  local lines = { "-- " .. shell.printable(name) .. ": values saved from the tuning panel." }
  for _, tunable in ipairs(changes) do
    local last = tunable.origins[#tunable.origins]
    local help = tunable.help ~= "" and tunable.help .. " " or ""
    lines[#lines + 1] = "\n-- " .. shell.printable(("%s(was %s)"):format(help, last.value or tunable.default))
    lines[#lines + 1] = (tunable.choices and "game.set(%q, %q)" or "game.set(%q, %s)"):format(tunable.name,
      tunable.text)
  end
  return table.concat(lines, "\n") .. "\n"
end

---@param name string
---@param changes TunableEntry[]
---@return boolean saved
---@return string detail The new folder, or why there is none.
function save_mod.save(name, changes)
  name = name:match "^%s*(.-)%s*$"
  if name == "" then return false, "Give it a name." end
  local id = shell.mod_id(name:lower())
  if is_taken(id, shell.mods()) then return false, ("There is already a mod '%s'. Choose another name."):format(id) end
  local description = ("Changes %d tunable%s."):format(#changes, #changes == 1 and "" or "s")
  return shell.create_mod(id, MANIFEST:format(id, name, description, dependencies(changes)), script(name, changes))
end

return save_mod
