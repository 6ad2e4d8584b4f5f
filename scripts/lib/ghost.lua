-- How the ghost of a replay looks in a race: its craft, and who leads. Call these in `draw`. See `game.ghost`.
local hud = require "hud"
local draw = game.draw

local AHEAD, BEHIND, DIM = "#7dffb0", "#ff8a95", "#8494b8"
local WIDTH, NAMED_SECONDS = 190, 6
local WORDS = { waiting = "GHOST TO COME", flying = "GHOST", ended = "GHOST ENDED", lost = "GHOST LOST" }

---@class lib.ghost
local ghost = {}

ghost.COLOR = "#c9b8ff"

---What the game's `ghost_report` says of the ghost, or nil while there is none to show.
---@return table?
function ghost.report()
  local standing = game.ghost()
  return standing and standing.report
end

---@class lib.GhostPose
---@field x number
---@field y number
---@field angle? number
---@field scale? number
---@field layer? integer Default 3.

---Calls `paint(...)` to draw a craft about the origin, see-through, at `pose`. At first it has a label.
---@param pose lib.GhostPose
---@param paint function
---@param ... any
function ghost.draw(pose, paint, ...)
  local layer = pose.layer or 3
  draw.with({ x = pose.x, y = pose.y, angle = pose.angle, scale = pose.scale, alpha = 0.5, layer = layer }, paint, ...)
  local alpha = 0.7 * hud.fade(game.time, NAMED_SECONDS, 1)
  if alpha == 0 then return end
  local style = { size = 8, width = 1, align = "center", color = ghost.COLOR, alpha = alpha, layer = layer }
  draw.text("GHOST", pose.x, pose.y - 40 * (pose.scale or 1), style)
end

---@param standing Standing
local function draw_standing(standing)
  local half, lead = WIDTH / 2, standing.lead
  if standing.state == "waiting" or standing.state == "lost" then
    return draw.text(WORDS[standing.state], 0, 2, { size = 10, align = "center", color = DIM })
  end
  local color = lead > 0 and AHEAD or lead < 0 and BEHIND or DIM
  local words = lead == 0 and "EVEN" or (lead > 0 and "+" or "") .. hud.number(lead)
  draw.text(words, 0, 0, { size = 14, align = "center", color = color })
  -- The bar leans toward whoever leads, and is full at twice the other's score.
  local lean = half * math.max(-1, math.min(1, 2 * lead / math.max(1, standing.score, standing.score + lead)))
  draw.line(-half, 24, half, 24, { color = DIM, width = 1, alpha = 0.5 })
  if lead ~= 0 then draw.rect(math.min(0, lean), 22, math.abs(lean), 4, { fill = color, alpha = 0.85 }) end
  draw.line(0, 20, 0, 28, { color = DIM, width = 1 })
  local caption = WORDS[standing.state] .. "  " .. hud.number(standing.score)
  draw.text(caption, 0, 35, { size = 10, width = 1.2, align = "center", color = ghost.COLOR })
end

---In a race, draws the player's lead and the ghost's score on the HUD, 190 wide and 45 high.
---@param x number Its middle.
---@param y number Its top.
---@param scale? number
function ghost.draw_standing(x, y, scale)
  local standing = game.ghost()
  if standing then draw.with({ x = x, y = y, scale = scale, layer = hud.LAYER }, draw_standing, standing) end
end

return ghost
