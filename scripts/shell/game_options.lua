-- The options that a game and its mods declare.
local now = require "now"

local game_options = { SLOWEST = 50 }

---@param preferences boolean
---@return TunableEntry[]
local function listed(preferences)
  local options, place = {}, {}
  for index, tunable in ipairs(shell.tunables()) do
    if tunable.option and tunable.option.preference == preferences then
      options[#options + 1], place[tunable] = tunable, index
    end
  end
  table.sort(options, function(a, b)
    if a.option.order ~= b.option.order then return a.option.order < b.option.order end
    return place[a] < place[b]
  end)
  return options
end

-- Those that are chosen before a game.
---@return TunableEntry[]
function game_options.list() return listed(false) end

-- Those that are under Options.
---@return TunableEntry[]
function game_options.preferences() return listed(true) end

-- Gives the game in progress the preferences that the player chose last.
function game_options.restore_preferences()
  for _, tunable in ipairs(game_options.preferences()) do
    local chosen = shell.recall("option." .. tunable.name)[1]
    if chosen and chosen ~= tunable.text or not chosen and tunable.value ~= tunable.from_files then
      shell.tune(tunable.name, chosen)
    end
  end
  now.refresh(true)
end

---@return integer percent
function game_options.speed() return math.max(game_options.SLOWEST, shell.setting "game_speed") end

---@param tunable TunableEntry
---@return string
function game_options.shown(tunable)
  if tunable.type == "boolean" then return tunable.value ~= 0 and "on" or "off" end
  return (tunable.text:gsub("_", " "))
end

-- The value after this one, or before it. Choices go round, and numbers stop at their ends.
---@param tunable TunableEntry
---@param direction integer
---@return string
function game_options.stepped(tunable, direction)
  if tunable.type == "boolean" then return tostring(tunable.value == 0) end
  if tunable.choices then return tunable.choices[(tunable.value + direction) % #tunable.choices + 1] end
  local rounded = tonumber(("%.12g"):format(tunable.value + direction * tunable.option.step)) --[[@as number]]
  return ("%.17g"):format(math.max(tunable.min, math.min(rounded, tunable.max)))
end

return game_options
