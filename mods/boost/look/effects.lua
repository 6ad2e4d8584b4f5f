-- Sparks, shards and pop-ups.
local court = require "court"
local hud = require "lib:hud"
local popups = require "lib:popups"
local powerups = require "lib:powerups"
local steer = require "lib:steer"

game.define("particles", "spray", {
  count = 26, life = { 0.2, 0.6 }, speed = { 160, 680 }, spread = 1.5, drag = 4, shape = "streak", size = { 2.6, 1 },
  layer = 5,
})
game.define("particles", "chips", {
  count = 60, life = { 0.5, 1.5 }, speed = { 40, 420 }, radius = 20, drag = 2.5, size = { 5, 1 }, layer = 5,
})
game.define("particles", "wake", { count = 1, life = 0.55, speed = { 0, 12 }, size = { 4.5, 1 } })
game.define("particles", "ping", { count = 1, life = 0.3, speed = 0, shape = "ring", size = { 20, 100 }, layer = 5 })
game.define("particles", "jet", {
  count = 3, life = { 0.15, 0.4 }, speed = { 150, 420 }, spread = 0.5, radius = 5, shape = "puff", size = { 22, 4 },
  colors = { "#ffffffd0", "#ffffff70", "#ffffff00" },
})

---@param particles string
---@param thing Entity
---@param scale? number
local function burst(particles, thing, scale)
  game.burst(particles, { x = thing.x, y = thing.y, color = thing.color, scale = scale, angle = steer.course(thing) })
end

-- Balls leave a dotted wake that shows their path, and a boosting paddle has a jet.
game.on("late", "leave_trails", function()
  for ball in game.each("ball") do
    if ball:has("returned") or ball:has("hostile") and game.tick % 3 == 0 then burst("wake", ball) end
  end
  for paddle in game.each("paddle") do
    if paddle.data.boosting and paddle.vy ~= 0 then
      local behind = paddle.vy > 0 and -1 or 1
      local x, y = paddle.x - 6 * paddle.data.side, paddle.y + behind * paddle.data.half
      game.burst("jet", { x = x, y = y, angle = behind * math.pi / 2, color = paddle.color })
    end
  end
end)

-- A returned ball sprays sparks, and takes its player's colour.
game.on("returned", "show_return", function(ball, player, by)
  burst("spray", ball)
  for paddle in game.each("paddle") do
    if paddle.data.player == player then ball.color = paddle.color end
  end
  burst("ping", ball, by and by:has("ball") and 1.8 or 1)
  game.shake(by and by.data.boosting and 4 or 1.5)
end)

-- A small ring marks a bounce.
game.on("bounced", "show_bounce", function(ball) burst("ping", ball, 0.45) end)

-- Chips fly from a crack.
game.on("cracked", "show_crack", function(piece)
  burst("chips", piece, 0.6)
  game.shake(5)
end)

-- A piece shatters.
game.on("broke", "show_break", function(piece)
  game.shatter(piece, { speed = { 90, 260 }, life = { 0.8, 1.6 } })
  burst("chips", piece, 1.2)
  burst("ping", piece, 2.4)
  game.shake(10)
  if not game.over then game.flash("#ff4a5e24") end
end)

-- A ring marks a mended piece.
game.on("mended", "show_mending", function(piece) burst("ping", piece, 1.4) end)

-- The view lights up as the wall falls.
game.on("collapsed", "show_collapse", function() game.flash("#ffffff60", 0.6) end)

-- Points pop up on the open side of where they were earned.
game.on("scored", "show_points", function(_, points, ball)
  local size = points >= 1500 and 19 or points >= 500 and 15 or 12
  local x, y = ball.x + court.side(ball) * 56, math.max(court.TOP + 40, ball.y - 20)
  popups.show { text = hud.number(points), x = x, y = y, size = size }
end)

-- Names a power-up as it is caught.
game.on("collected", "show_powerup", function(capsule)
  local definition = game.definition("powerup", capsule.data.powerup)
  if not definition then return end
  capsule.color = definition.color
  burst("chips", capsule, 0.8)
  burst("ping", capsule, 3)
  local x = capsule.x + court.side(capsule) * 110
  popups.show { text = powerups.label(definition), x = x, y = capsule.y, color = definition.color, size = 20 }
end)
