-- How enemies are drawn.
local draw = game.draw

local FLASH = 0.08
local TELL = 0.5

---@class asteroids.hull
local hull = {}

---Draws an enemy's outline and lines within it, in white just after a hit.
---@param enemy Entity
---@param lines? number[][]
function hull.draw(enemy, lines)
  local hurt_at = enemy.data.hurt_at
  local color = hurt_at and game.time - hurt_at < FLASH and "#ffffff" or enemy.color
  draw.shape(enemy, { color = color })
  for _, line in ipairs(lines or {}) do
    draw.path(line, { color = color, width = 1.2 })
  end
end

---Draws a glow that swells just before an attack.
---@param wait number? Seconds until the attack.
---@param x number
---@param y number
---@param radius number
function hull.tell(wait, x, y, radius)
  if not wait or wait >= TELL then return end
  local share = 1 - math.max(0, wait) / TELL
  draw.circle(x, y, radius * (0.2 + 0.8 * share), { fill = "#ffe9ef", alpha = 0.4 + 0.6 * share, blend = "add" })
end

return hull
