-- Refuses a helper's options as the engine would refuse its own.

---@param what string The function whose caller is to blame.
---@param given table?
---@param types table<string, string> Each option's Lua type, or "any".
---@return table options
return function(what, given, types)
  if given ~= nil and type(given) ~= "table" then error(what .. ": the options must be a table", 3) end
  for key, value in pairs(given or {}) do
    if not types[key] then
      local known = {}
      for name in pairs(types) do known[#known + 1] = name end
      error(("%s: '%s' is not one of %s"):format(what, key, table.concat(known, ", ")), 3)
    end
    if types[key] ~= "any" and type(value) ~= types[key] then
      error(("%s: '%s' must be a %s"):format(what, key, types[key]), 3)
    end
  end
  return given or {}
end
