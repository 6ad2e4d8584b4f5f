-- Which keys pause a game, unless it has a use for them.
local pause_key = {}

-- Pause, and the key marked P; or, where the letters are not Latin, the one in its place.
---@param event ShellEvent
---@return boolean
function pause_key.matches(event)
  if event.type ~= "key" then return false end
  return event.name == "Pause" or event.symbol == "P" or event.name == "P" and event.symbol:find "^[\128-\255]" ~= nil
end

return pause_key
