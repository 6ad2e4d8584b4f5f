-- For helpers that take the name of a definition: they cannot tell which mod a bare name was meant for.

---@class lib.names
local names = {}

---Raises an error unless `name` is a full one. It offers the definition of that kind that was probably meant.
---@param kind string
---@param name string
function names.check_full(kind, name)
  if name:find(":", 1, true) then return end
  local meant = "mod:" .. name
  for _, defined in ipairs(game.defined(kind)) do
    if defined:match(":(.*)") == name then meant = defined end
  end
  error(("give the %s's full name, like \"%s\""):format(kind, meant), 0)
end

return names
