local court = require "court"
local powerups = require "lib:powerups"

local state = game.state()

local function quiet_game(t, players)
  t.set("tide.calm", 0)
  t.set("tide.frenzy", 0)
  t.set("powerup.every", 300)
  t.restart { players = players }
  local each = game.each("paddle")
  return each(), each()
end

local function catch(t, name)
  local paddle = game.first("paddle")
  game.spawn("capsule", { x = paddle.x, y = paddle.y, data = { powerup = name } })
  t.step(2)
end

local function break_pieces(count)
  for _ = 1, 2 * count do game.call("strike", { piece = game.first("piece"), ball = game.first("paddle") }) end
end

test("one player moves both paddles, with keys or mouse, and two have one each", function(t)
  local left, right = quiet_game(t, 1)
  t.hold("up")
  t.step(12)
  t.near(left.y, court.Y - 100)
  t.near(right.y, left.y)
  t.release("up")
  t.aim(0, 500)
  t.step(40)
  t.near(right.y, 500)
  left, right = quiet_game(t, 2)
  t.hold("down", 2)
  t.step(120)
  t.near(left.y, court.Y)
  t.near(right.y, court.BOTTOM - 64)
end)

test("boost makes a paddle faster until its fuel is gone, and refills when let go", function(t)
  local paddle = quiet_game(t)
  t.hold("boost")
  t.tap("up")
  t.near(paddle.vy, -1100)
  t.step(90)
  t.tap("up")
  t.near(paddle.vy, -500)
  t.release("boost")
  t.step(181)
  t.equal(paddle.data.fuel, 1)
end)

test("a normal ball flies straight, and a weave snakes up and down", function(t)
  quiet_game(t)
  local normal = game.call("serve", { type = "boost:normal", side = 1 })
  local weave = game.spawn("weave", { x = 0, y = court.Y, vx = 200 })
  local vx, vy, lowest, highest = normal.vx, normal.vy, 0, 0
  for _ = 1, 90 do
    t.step()
    lowest, highest = math.min(lowest, weave.vy), math.max(highest, weave.vy)
  end
  t.equal({ normal.vx, normal.vy }, { vx, vy })
  t.ok(lowest < -140 and highest > 140 and weave.vx > 0)
end)

test("a bullet enters level with a standing piece, and accelerates straight at it", function(t)
  quiet_game(t)
  for piece in game.each("piece") do
    if piece.data.row ~= 2 and piece.data.row ~= 12 then piece:destroy() end
  end
  for side = -1, 1, 2 do
    local bullet = game.call("serve", { type = "boost:bullet", side = side })
    local piece, vx = game.nearest("piece", bullet), bullet.vx
    piece.data.hp = 2
    t.step(60)
    t.near(bullet.y, piece.y)
    t.near(bullet.vx - vx, -side * 190)
    t.step_until(function() return not bullet:has("hostile") end, 120)
    t.equal(piece.data.hp, 1)
    bullet:destroy()
  end
end)

test("the timer counts up and down, and balls come thickest at both ends", function(t)
  t.set("tide.growth", 0)
  t.set("tide.span", 20)
  t.set("tide.calm", 1)
  t.set("tide.frenzy", 10)
  t.restart()
  for piece in game.each("piece") do piece.data.hp = 1000 end
  local timers, served = {}, {}
  for quarter = 1, 4 do
    t.step(9 * 60)
    for ball in game.each("ball") do ball:destroy() end
    t.step(60)
    timers[quarter], served[quarter] = math.floor(state.timer + 0.5), game.count("ball")
  end
  t.equal(timers, { 1, 0, -1, 0 })
  t.ok(served[1] >= 8 and served[2] <= 2 and served[3] >= 8 and served[4] <= 2)
  t.step(5)
  t.equal(state.wave, 3)
end)

test("however high the tide, the balls in play are limited", function(t)
  t.set("tide.calm", 20)
  t.set("tide.limit", 10)
  t.restart()
  t.step(90)
  t.equal(game.count("ball"), 10)
end)

test("slow-down holds hostile balls to 40 % for 8 seconds", function(t)
  quiet_game(t)
  catch(t, "boost:slow")
  local ball = game.spawn("normal", { x = 0, y = 150, vx = 100 })
  t.step(60)
  t.near(ball.x, 40)
  t.step(7 * 60)
  t.equal(ball.time_scale, 1)
end)

test("wide nearly doubles both paddles for a while", function(t)
  local left, right = quiet_game(t)
  catch(t, "boost:wide")
  t.step(30)
  t.near(right.radius, 64 * 1.9, 0.01)
  powerups.clear(left)
  t.step(30)
  t.near(left.radius, 64, 0.01)
end)

test("the barrier and repel each return a ball that would have hit the wall", function(t)
  for _, name in ipairs { "boost:barrier", "boost:repel" } do
    quiet_game(t)
    catch(t, name)
    local piece = game.first("piece")
    local ball = game.spawn("normal", { x = 1000, y = piece.y, vx = -200 })
    t.step_until(function() return not ball:has("hostile") end, 120)
    t.equal({ ball:has("returned"), ball.vx > 0, piece.data.hp }, { true, true, 2 })
  end
end)

test("rebuild brings back three pieces", function(t)
  quiet_game(t)
  break_pieces(4)
  catch(t, "boost:rebuild")
  t.equal(game.count("piece"), 12)
end)

test("saves in a row raise the multiplier, and a hit on the wall resets it", function(t)
  quiet_game(t, 2)
  local function save() game.call("return_ball", { ball = game.spawn("normal"), player = 2 }) end
  for _ = 1, 7 do save() end
  t.equal(state.scores, { 0, 800 })
  break_pieces(1)
  save()
  t.equal(state.scores, { 0, 900 })
end)

test("the wall falls when six pieces are gone", function(t)
  quiet_game(t)
  break_pieces(5)
  t.ok(not game.over)
  break_pieces(1)
  t.ok(game.over)
  t.step(90)
  t.equal(game.count("piece"), 0)
end)

test("a game with no input ends by itself, and the autopilot outlasts it", function(t)
  t.restart()
  local ticks = t.step_until(function() return game.over end, 120 * 60)
  t.restart { players = 2 }
  t.autopilot()
  t.step(ticks)
  t.ok(not game.over and state.scores[1] > 0 and state.scores[2] > 0)
end)
