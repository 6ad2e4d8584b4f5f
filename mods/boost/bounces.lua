-- What happens when a ball meets something. The engine tests the exact shapes, and no meeting destroys a ball.
local court = require "court"
local vector = require "lib:vector"

local tune = game.tunables("face", {
  angle = { default = 90, min = 0, max = 180, help = "Degrees that a ball is turned for a half length off the middle" },
  steepest = { default = 75, min = 0, max = 85, help = "The most degrees that it is turned" },
  middle_speed = { default = 400, min = 50, max = 2000, help = "A ball's speed off the middle of a paddle" },
  end_speed = { default = 760, min = 50, max = 2000, help = "Its speed off either end" },
})

-- Sends `ball` off the face of `paddle`: where it hit sets both its angle and its speed.
game.rule("bat", function(args)
  local ball, paddle = args.ball, args.paddle
  local along = vector.clamp((ball.y - paddle.y) / paddle.data.half, -1, 1)
  local degrees = vector.clamp(tune.angle * along, -tune.steepest, tune.steepest)
  local vx, vy = vector.polar(math.rad(degrees), vector.lerp(tune.middle_speed, tune.end_speed, math.abs(along)))
  ball.vx, ball.vy = vx * paddle.data.side, vy
  paddle.data.batted_at = game.time
  game.call("return_ball", { ball = ball, player = paddle.data.player, by = paddle })
  game.emit("batted", ball, paddle)
end)

-- A paddle's face bats a ball, and its back is a plain bounce.
game.contact("ball", "paddle", "meet_paddle", function(ball, paddle)
  local impulse = game.bounce(ball, paddle)
  if (ball.x - paddle.x) * paddle.data.side > 0 then
    game.call("bat", { ball = ball, paddle = paddle })
  elseif impulse > 0 then
    game.emit("bounced", ball)
  end
end)

---@param ball Entity
---@param other Entity
local function carom(ball, other)
  if ball:has("returned") then game.call("return_ball", { ball = other, player = ball.data.player, by = ball }) end
end

-- Balls bounce off each other, and one that has been returned turns a hostile one.
game.contact("ball", "ball", "meet_ball", function(a, b)
  if game.bounce(a, b) > 0 then game.emit("bounced", a) end
  carom(a, b)
  carom(b, a)
end)

-- A ball bounces off the wall. A hostile one does its damage, and is spent.
game.contact("ball", "piece", "meet_wall", function(ball, piece)
  if game.bounce(ball, piece) == 0 then return end
  game.emit("bounced", ball)
  if not ball:has("hostile") then return end
  game.call("strike", { ball = ball, piece = piece })
  game.call("disarm", { ball = ball })
end)

-- The rails turn balls back. This comes after the contacts, so that no squeeze can push one through.
game.on("late", "meet_rails", function()
  for ball in game.each("ball") do
    local y = vector.clamp(ball.y, court.TOP + ball.radius, court.BOTTOM - ball.radius)
    if (ball.y - y) * ball.vy > 0 then
      ball.vy = -ball.vy
      game.emit("bounced", ball)
    end
    if y ~= ball.y then ball.y = y end
  end
end)
