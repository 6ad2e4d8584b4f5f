-- For a mod that pares a game down: strip.definitions("asteroids", "wave", "powerup") while loading.

---@class lib.strip
local strip = {}

---Removes all that one mod has defined of these kinds. What other mods add is left in.
---@param mod string Its id.
---@param ... string Kinds.
function strip.definitions(mod, ...)
  for _, kind in ipairs { ... } do
    for _, name in ipairs(game.defined(kind)) do
      if name:match("^(.-):") == mod then game.remove(kind, name) end
    end
  end
end

return strip
