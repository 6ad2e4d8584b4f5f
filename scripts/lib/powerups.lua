-- The `powerup` kind, and who holds which for how long. The game decides how they are found.
local choose = require "choose"
local names = require "names"

game.define("kind", "powerup", {
  help = "Something to pick up that changes the rules for a while",
  fields = {
    help = { type = "string" },
    label = { type = "string", help = "Shown when it is picked up, and by its timer. Default: its name" },
    color = { type = "color", default = "#7dffb0" },
    icon = { type = "points", help = "A line through points within 8 of the origin. Default: its first letter" },
    duration = { type = "number", default = 10, min = 0, help = "Seconds; 0 only calls `start`" },
    weight = { type = "number", default = 1, min = 0, help = "How often it turns up, against the others" },
    start = { type = "function", help = "(holder) When it is gained, but not when it is topped up" },
    tick = { type = "function", help = "(holder, dt) On each tick that it is held" },
    stop = { type = "function", help = "(holder) When it runs out or is taken away" },
  },
})

---@class lib.Held
---@field name string The power-up's full name.
---@field left number Seconds.
---@field duration number What `left` began at.

---@class lib.powerups
local powerups = {}

---@param holder Entity
---@param name string
---@return lib.Held? held
---@return integer? index
local function find(holder, name)
  names.check_full("powerup", name)
  if not (holder.alive and holder:has("lib:powered")) then return nil end
  for index, held in ipairs(holder.data.powerups) do
    if held.name == name then return held, index end
  end
end

---What an entity holds, oldest first. Do not change it.
---@param holder Entity
---@return lib.Held[]
function powerups.held(holder)
  return holder.data.powerups or {}
end

---@param holder Entity
---@param name string The full name, as `game.define` returns it.
---@return boolean
function powerups.active(holder, name)
  local held = find(holder, name)
  return held ~= nil
end

---Whether anything holds a power-up.
---@param name string
---@return boolean
function powerups.anyone(name)
  for holder in game.each("lib:powered") do
    if find(holder, name) then return true end
  end
  return false
end

---Starts a power-up, or winds its timer back up.
---@param holder Entity
---@param name string
---@param seconds? number Default: its `duration`.
function powerups.give(holder, name, seconds)
  local held, definition = find(holder, name), game.definition("powerup", name)
  if not definition then return end
  local duration = seconds or definition.duration
  if held then
    held.left = math.max(held.left, duration)
    held.duration = held.left
    return
  end
  if duration > 0 then
    holder.data.powerups = holder.data.powerups or {}
    table.insert(holder.data.powerups, { name = name, left = duration, duration = duration })
    holder:tag("lib:powered")
  end
  if definition.start then definition.start(holder) end
end

---Ends a power-up now, if it is held.
---@param holder Entity
---@param name string
function powerups.take(holder, name)
  local _, index = find(holder, name)
  if not index then return end
  table.remove(holder.data.powerups, index)
  if #holder.data.powerups == 0 then holder:untag("lib:powered") end
  local definition = game.definition("powerup", name)
  if definition and definition.stop then definition.stop(holder) end
end

---Ends everything that an entity holds. Call it before destroying a holder, so that each `stop` runs.
---@param holder Entity
function powerups.clear(holder)
  local list = powerups.held(holder)
  for index = #list, 1, -1 do
    if list[index] then powerups.take(holder, list[index].name) end
  end
end

---The full name of a random power-up, by weight; nil if there are none.
---@param except? table<string, any> Names to leave out.
---@return string?
function powerups.pick(except)
  local chosen = choose.weighted(choose.definitions("powerup", function(definition)
    return not (except and except[definition.id])
  end))
  return chosen and chosen.id
end

---@param definition table
---@return string
function powerups.label(definition)
  return definition.label or (definition.id:gsub("^.*:", ""):gsub("_", " "):upper())
end

---Draws a power-up's icon, 16 across.
---@param definition table
---@param x number
---@param y number
function powerups.draw_icon(definition, x, y)
  if definition.icon then
    game.draw.path(definition.icon, { x = x, y = y, color = definition.color })
  else
    local letter = powerups.label(definition):match("^.[\128-\191]*") or "?"
    game.draw.text(letter, x, y - 6, { size = 12, align = "center", color = definition.color })
  end
end

---@param holder Entity
---@param held lib.Held
---@param dt number
local function run(holder, held, dt)
  local definition = game.definition("powerup", held.name)
  held.left = held.left - dt
  if definition and definition.tick then definition.tick(holder, dt) end
  if not definition or held.left < dt / 2 then powerups.take(holder, held.name) end
end

-- Runs the power-ups that are held, and ends those whose time is up.
game.on("tick", "run_powerups", function(dt)
  for holder in game.each("lib:powered") do
    local list = holder.data.powerups
    for index = #list, 1, -1 do
      if holder.alive and list[index] then run(holder, list[index], dt) end
    end
  end
end)

return powerups
