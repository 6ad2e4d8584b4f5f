-- Whether the game puts on its show: music, the grid that blasts warp, a boss's fall and the rest.
-- A mod that takes away all of the game's waves is making another game, and gets none of it unless it asks:
--
--   game.replace("asteroids:spectacle", function() return true end)
require "waves.list"

local OWN_WAVES = game.defined("wave")

---@class asteroids.spectacle
local spectacle = {}

---Whether any of the game's own waves is left.
---@return boolean
function spectacle.is_whole_game()
  for _, name in ipairs(OWN_WAVES) do
    if game.definition("wave", name) then return true end
  end
  return false
end

-- Whether there is music and spectacle. By default there is, unless a mod has removed all of the game's own waves.
game.rule("spectacle", spectacle.is_whole_game)

return spectacle
