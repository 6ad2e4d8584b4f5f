-- Parts that enemies are assembled from. An entity lists them in its data, with a table of settings for any of them:
--
--   data = { behaviours = { "chase", "weave" }, chase = { speed = 90 }, weave = { swing = "fish.swing" } }
--
-- A bare name is one of lib's, or else of the mod that defined the entity's type.
-- A number may be given as the name of a tunable.
-- They run in the order listed, in the entity's own time. Taking one from the list in play stops it.
-- One with no `tick` is a mark, for rules to ask about with `behaviours.has`.

game.define("kind", "behaviour", {
  help = "A part that enemies are assembled from, listed by name in `entity.data.behaviours`",
  fields = {
    help = { type = "string" },
    settings = { type = "table", default = {}, help = "The defaults for `entity.data[name]`" },
    others = { type = "strings", help = "Its keys that have no default. If given, any unknown key is an error" },
    tick = { type = "function", help = "(entity, own, dt); `own` holds its settings and its memory" },
  },
})

require "behaviours.moving"
require "behaviours.linked"
require "behaviours.attacking"

local IS_BUILT_IN = {}
for _, name in ipairs(game.defined("behaviour")) do IS_BUILT_IN[name:gsub("^lib:", "")] = true end

---@class lib.behaviours
local behaviours = {}

---@param entity Entity
---@param name string
---@return string
local function full_name(entity, name)
  if name:find(":", 1, true) then return name end
  return (IS_BUILT_IN[name] and "lib:" or entity.type:match("^.-:")) .. name
end

---@param entity Entity
---@param name string
---@return table?
local function definition_of(entity, name)
  return game.definition("behaviour", name) or game.definition("behaviour", full_name(entity, name))
end

---@param entity Entity
---@param name string
local function check_name(entity, name)
  if name:find(":", 1, true) or IS_BUILT_IN[name] or definition_of(entity, name) then return end
  local known = table.concat(game.defined("behaviour"), " "):gsub("%f[%S]lib:", "")
  error(("there is no behaviour '%s' for %s; use one of: %s"):format(name, entity.type, known), 0)
end

---@param entity Entity
---@param name string
---@param definition table
local function check_settings(entity, name, definition)
  if not definition.others then return end
  local known = table.move(definition.others, 1, #definition.others, 1, {})
  for key in pairs(definition.settings) do known[#known + 1] = key end
  local listed = " " .. table.concat(known, " ") .. " "
  for key in pairs(entity.data[name]) do
    if not listed:find(" " .. key .. " ", 1, true) then
      error(("%s: '%s' has no setting '%s'; it has: %s"):format(entity.type, name, key, table.concat(known, ", ")), 0)
    end
  end
end

---Fills in a behaviour's defaults and reads the tunables that its settings name.
---@param entity Entity
---@param name string
---@param definition table
---@return table own
local function prepare(entity, name, definition)
  local own = entity.data[name] or {}
  entity.data[name] = own
  if not own.tunables then check_settings(entity, name, definition) end
  own.tunables = own.tunables or {}
  for key, default in pairs(definition.settings) do
    if own[key] == nil then own[key] = default end
    if type(default) == "number" and type(own[key]) == "string" then own.tunables[key] = own[key] end
  end
  for key, tunable in pairs(own.tunables) do
    own[key] = game.get(tunable)
  end
  return own
end

---@param entity Entity
local function prepare_all(entity)
  for _, name in ipairs(entity.data.behaviours or {}) do
    check_name(entity, name)
    local definition = definition_of(entity, name)
    if definition then prepare(entity, name, definition) end
  end
end

---@param entity Entity
---@param name string
---@return integer?
local function position(entity, name)
  local wanted = full_name(entity, name)
  for index, listed in ipairs(entity.data.behaviours or {}) do
    if full_name(entity, listed) == wanted then return index end
  end
end

---@param entity Entity
---@param name string
---@return boolean
function behaviours.has(entity, name)
  return position(entity, name) ~= nil
end

---Gives an entity a behaviour, unless it has it.
---@param entity Entity
---@param name string
---@param settings? table Replaces its settings.
function behaviours.add(entity, name, settings)
  check_name(entity, name)
  local data = entity.data
  data.behaviours = data.behaviours or {}
  if not position(entity, name) then table.insert(data.behaviours, name) end
  if settings then data[name] = settings end
  behaviours.resume(entity)
end

---Stops a behaviour. Its settings are kept for a later `add`.
---@param entity Entity
---@param name string
function behaviours.remove(entity, name)
  local index = position(entity, name)
  if index then table.remove(entity.data.behaviours, index) end
end

---Holds all of an entity's behaviours still, until `resume` or `add`.
---@param entity Entity
function behaviours.pause(entity)
  entity:untag("lib:behaving")
end

---@param entity Entity
function behaviours.resume(entity)
  entity:tag("lib:behaving")
  prepare_all(entity)
end

-- Takes on each new entity that lists behaviours.
game.on("spawn", "adopt_behaviours", function(entity)
  if entity.alive and entity.data.behaviours then behaviours.resume(entity) end
end)

---@param entity Entity
---@param dt number
local function behave(entity, dt)
  local data = entity.data
  for _, name in ipairs(data.behaviours or {}) do
    local definition = definition_of(entity, name)
    if definition and definition.tick then
      local own = data[name]
      definition.tick(entity, own and own.tunables and own or prepare(entity, name, definition), dt)
      if not entity.alive then return end
    end
  end
end

-- Runs every entity's behaviours.
game.on("tick", "run_behaviours", function(dt)
  for entity in game.each("lib:behaving") do
    local time_scale = entity.time_scale
    if time_scale > 0 then behave(entity, dt * time_scale) end
  end
end)

local function refresh()
  for entity in game.each("lib:behaving") do prepare_all(entity) end
end

-- Passes a moved slider on to the behaviours that name it.
game.on("tuned", "retune_behaviours", refresh)

-- Passes edited tunables and new settings on to living entities.
game.on("reloaded", "reload_behaviours", refresh)

return behaviours
