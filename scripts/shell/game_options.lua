-- The options that a game and its mods declare.
local game_options = {}

---@return TunableEntry[]
function game_options.list()
  local options, place = {}, {}
  for index, tunable in ipairs(shell.tunables()) do
    if tunable.option then options[#options + 1], place[tunable] = tunable, index end
  end
  table.sort(options, function(a, b)
    if a.option.order ~= b.option.order then return a.option.order < b.option.order end
    return place[a] < place[b]
  end)
  return options
end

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

-- Those that have put this game in a table of its own, as "Difficulty: easy".
---@return string[]
function game_options.telling()
  local texts = {}
  for _, tunable in ipairs(game_options.list()) do
    if tunable.option.separate_scores and tunable.value ~= tunable.from_files then
      texts[#texts + 1] = ("%s: %s"):format(tunable.option.label, game_options.shown(tunable))
    end
  end
  return texts
end

return game_options
