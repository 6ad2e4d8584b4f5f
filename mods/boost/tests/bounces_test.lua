local court = require "court"
local steer = require "lib:steer"
local vector = require "lib:vector"

game.remove("rule", "serve_balls")
game.remove("rule", "send_capsules")

local function paddle_on(side)
  for paddle in game.each("paddle") do
    if paddle.data.side == side then return paddle end
  end
end

local function ball_at(x, y, vx, vy) return game.spawn("normal", { x = x, y = y, vx = vx, vy = vy }) end

-- Throws a ball level at a paddle's face, `along` half lengths from its middle.
local function bat(t, side, along, speed)
  t.restart()
  local paddle = paddle_on(side)
  local ball = ball_at(paddle.x + side * 60, paddle.y + along * paddle.data.half, -side * (speed or 200))
  t.step_until(function() return ball:has("returned") end, 30)
  return ball
end

test("off the face, the angle is 90 degrees for each half length, capped at 75", function(t)
  for side = -1, 1, 2 do
    for along, degrees in pairs { [0] = 0, [0.25] = 22.5, [-0.5] = -45, [0.8] = 72, [0.9] = 75, [-1.05] = -75 } do
      local ball = bat(t, side, along)
      t.near(math.deg(math.atan(ball.vy, ball.vx * side)), degrees, 0.001)
    end
  end
end)

test("the place sets the speed, whatever the ball came at", function(t)
  for along, speed in pairs { [0] = 400, [0.5] = 580, [-1] = 760 } do
    t.near(steer.speed(bat(t, 1, along, 150)), speed, 0.01)
    t.near(steer.speed(bat(t, 1, along, 900)), speed, 0.01)
  end
end)

test("a paddle's back bounces a ball at the speed that it had, and does not return it", function(t)
  t.restart()
  local paddle = paddle_on(1)
  local ball = ball_at(paddle.x - 50, paddle.y + 8, 200)
  t.step(10)
  t.ok(ball.vx < 0 and ball:has("hostile"))
  t.near(steer.speed(ball), 200)
end)

test("hits follow the shapes, not their boxes", function(t)
  t.restart()
  local paddle, piece = paddle_on(1), game.first("piece")
  local past_paddle = ball_at(paddle.x - 28, paddle.y + paddle.data.half + 6, 0)
  local past_piece = ball_at(piece.x + 35, piece.y + 24, 0)
  t.ok(not game.touching(past_paddle, paddle) and not game.touching(past_piece, piece))
  t.step()
  t.equal({ past_paddle.vy, past_piece.vy, piece.data.hp }, { 0, 0, 2 })
  past_paddle.y, past_piece.y = paddle.y, piece.y
  t.ok(game.touching(past_paddle, paddle) and game.touching(past_piece, piece))
end)

test("balls bounce off each other, and a returned one turns a hostile one for triple points", function(t)
  t.restart()
  local a, b = ball_at(900, 200, 300), ball_at(1000, 200, -200)
  t.step(15)
  t.equal({ a.vx, b.vx, game.count("hostile") }, { -200, 300, 2 })
  t.restart()
  bat(t, 1, 0)
  local other = ball_at(1000, court.Y, -200)
  t.step(30)
  t.ok(other:has("returned"))
  t.equal(game.state().scores, { 400 })
end)

test("no ball is lost in a crush of balls, paddles, rails and wall", function(t)
  t.set("wall.strength", 20)
  t.restart()
  local balls = {}
  for index = 1, 60 do
    local vx, vy = vector.polar(game.random(0, vector.TURN), game.random(100, 900))
    balls[index] = ball_at(court.X + (index % 2 * 2 - 1) * game.random(45, 200), court.any_height(), vx, vy)
  end
  t.hold("boost")
  for tick = 0, 599 do
    t.hold(tick // 40 % 2 == 0 and "up" or "down")
    t.release(tick // 40 % 2 == 0 and "down" or "up")
    t.step()
    for _, ball in ipairs(balls) do
      t.ok(ball.alive and ball.y >= court.TOP + ball.radius and ball.y <= court.BOTTOM - ball.radius)
      t.ok(math.abs(ball.x - court.X) > 11, "the wall holds")
      if math.abs(ball.x - court.X) > 300 then ball.vx = -court.side(ball) * math.abs(ball.vx) end
    end
  end
end)

test("a ball that is left going straight up and down still leaves in the end", function(t)
  t.restart()
  local ball = ball_at(900, 300, 0, 300)
  t.step_until(function() return not ball.alive end, 6 * 60)
end)

test("a piece cracks, then breaks, and each ball harms it only once", function(t)
  t.restart()
  local piece = game.first("piece")
  for hp = 1, 0, -1 do
    local ball = ball_at(piece.x + 70, piece.y, -300)
    t.step(10)
    t.equal(piece.alive and piece.data.hp or 0, hp)
    t.ok(ball.vx > 0 and not ball:has("hostile"))
    if piece.alive then ball.vx = -300 end
    t.step(25)
    t.equal(game.count("piece"), 12 + hp)
  end
end)
