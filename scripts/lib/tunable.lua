-- Lets a definition name a tunable in place of a number, so that it follows the slider and other mods' `game.set`.

---@class lib.tunable
local tunable = {}

---A number as it is, or the current value of the tunable with that name.
---@param value number|string
---@return number
function tunable.number(value)
  if type(value) == "string" then return game.get(value) end
  return value
end

return tunable
