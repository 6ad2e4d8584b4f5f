-- How paddles, crystals, balls and capsules are drawn. Each function is a type's `draw`, about the entity's own origin.
-- A hostile ball is solid, with its own mark; a harmless one is a hollow ring.
local color = require "lib:color"
local court = require "court"
local powerups = require "lib:powerups"
local steer = require "lib:steer"
local draw = game.draw

local INK = "#02100f"
local SPENT = "#6f8f8c"

---@class boost.things
local things = {}

---1 at a moment, falling to 0 soon after.
---@param moment? number
---@return number
local function afterglow(moment)
  return moment and math.max(0, math.min(1, 1 - (game.time - moment) / 0.25)) or 0
end

---@param paddle Entity
function things.paddle(paddle)
  local data, tint = paddle.data, paddle.color or "#ffffff"
  local half, hit = data.half, afterglow(data.batted_at)
  local smear = -paddle.vy * data.side * 0.035
  for ghost = 1, data.boosting and 3 or 0 do
    draw.shape(paddle, { y = smear * ghost, fill = tint, alpha = 0.4 / ghost })
  end
  local clear = color.fade(tint, 0)
  local wash = color.fade(tint, 0.16 + 0.5 * hit)
  draw.rect(0, -half, 34 + 40 * hit, 2 * half, { fill = true, colors = { wash, clear, clear, wash } })
  draw.with({ x = -7 * hit }, function()
    draw.shape(paddle, { color = tint, fill = color.mix(INK, tint, data.boosting and 0.8 or 0.3), width = 2 })
    draw.line(-1, -half, -1, half, { color = "#ffffff", width = 3.5 })
    local fuel = data.fuel * half * 0.5
    if fuel > 0 then draw.line(-10, -fuel, -10, fuel, { color = data.boosting and "#ffffff" or tint, width = 4 }) end
  end)
end

---@param piece Entity
function things.piece(piece)
  local data, tint = piece.data, piece.color or "#ffffff"
  local whole = data.hp >= game.get("wall.strength")
  local shimmer = whole and 0.5 + 0.12 * math.sin(2.5 * game.time - 0.6 * data.row) or 0.1
  local fill = color.mix(color.mix(INK, tint, shimmer), "#ffffff", afterglow(data.struck_at))
  draw.shape(piece, { color = tint, fill = fill, width = whole and 2 or 1.2 })
  if whole then return draw.shape(piece, { scale = 0.5, color = "#ffffffb0", fill = "#ffffff30", width = 1 }) end
  local cracks = { color = "#ffffff", width = 1.4, angle = data.row % 2 * math.pi }
  draw.path({ -22, -8, -9, -3, -3, -11, 4, 2, 13, -2, 22, 9 }, cracks)
  draw.path({ 4, 2, -3, 9, 1, 18 }, cracks)
end

---Draws a ball with a tail as long as it is fast, and then, while it is hostile, its mark.
---@param ball Entity
---@param mark fun(ball: Entity) Draws with x along its course.
local function ball_with(ball, mark)
  local hostile, radius = ball:has("hostile"), ball.radius
  local tint = (hostile or ball:has("returned")) and ball.color or SPENT
  local tail = radius + steer.speed(ball) * ball.time_scale * 0.22
  local near, far = color.fade(tint, 0.55), color.fade(tint, 0)
  draw.with({ angle = steer.course(ball) }, function()
    draw.polygon({ 0, -radius, 0, radius, -tail, 0 }, { fill = true, colors = { near, near, far }, layer = 1 })
    draw.circle(0, 0, radius, { color = tint, fill = hostile and tint or INK, width = 2 })
    if hostile then mark(ball) end
  end)
end

local function dot() draw.circle(0, 0, 4, { fill = "#ffffff" }) end

local function squiggle() draw.path({ -9, 2, -5, -4, 0, 4, 5, -4, 9, 2 }, { color = INK, width = 2.6 }) end

---Fins, and a sight line to the wall.
---@param ball Entity
local function fins(ball)
  draw.polygon({ 2, -8, -17, -15, -10, 0, -17, 15, 2, 8 }, { fill = ball.color })
  draw.path({ -3, -5, 4, 0, -3, 5 }, { color = INK, width = 2.6 })
  if ball.vy ~= 0 or ball.vx * court.side(ball) > 0 then return end
  for x = 24, math.abs(ball.x - court.X) - 44, 26 do
    draw.line(x, 0, x + 12, 0, { color = ball.color, alpha = 0.5, width = 1.2, layer = 1 })
  end
end

---@param ball Entity
function things.normal(ball) ball_with(ball, dot) end

---@param ball Entity
function things.weave(ball) ball_with(ball, squiggle) end

---@param ball Entity
function things.bullet(ball) ball_with(ball, fins) end

---@param capsule Entity
function things.capsule(capsule)
  local definition = game.definition("powerup", capsule.data.powerup)
  if not definition then return end
  draw.with({ alpha = math.min(1, 2 * (capsule.life or 1)) }, function()
    local size, tint = 21 + 2 * math.sin(6 * game.time), definition.color
    draw.polygon({ size, 0, 0, size, -size, 0, 0, -size }, { color = tint, fill = INK, width = 2.5 })
    powerups.draw_icon(definition, 0, 0)
    draw.text(powerups.label(definition), 0, 30, { size = 10, align = "center", color = tint })
  end)
end

return things
