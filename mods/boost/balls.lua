-- The enemies. A ball is tagged `hostile` until it is returned or has struck the wall. It ends only by flying out.
-- A type with `data.from` joins the tide from that wave, as often as its `data.weight` says.
local behaviours = require "lib:behaviours"
local choose = require "lib:choose"
local court = require "court"
local steer = require "lib:steer"
local things = require "look.things"
local vector = require "lib:vector"

local tune = game.tunables("ball", {
  speed = { default = 210, min = 30, max = 1000, help = "How fast balls enter in wave 1" },
  speedup = { default = 0.08, min = 0, max = 1, help = "How much faster they are in each later wave" },
  top_speed = { default = 900, min = 100, max = 3000, help = "The fastest that any ball goes" },
  least_across = { default = 90, min = 1, max = 500, help = "A ball slower than this across the field is urged on" },
  weave = { default = 0.85, min = 0, max = 1.5, help = "Radians that a weave swings to each side" },
  bullet_thrust = { default = 190, min = 0, max = 3000, help = "A bullet's acceleration" },
})

game.define("behaviour", "accelerate", {
  help = "Gains speed along its course",
  settings = { rate = 200 },
  tick = function(ball, own, dt) steer.push(ball, steer.course(ball), own.rate * dt) end,
})

game.define("entity", "normal", {
  help = "Flies straight",
  tags = { "ball", "hostile" },
  radius = 11, swept = true, color = "#ff5a76", layer = 4,
  data = { points = 100, from = 1, weight = 5 },
  draw = things.normal,
})

game.define("entity", "weave", {
  help = "Snakes up and down",
  tags = { "ball", "hostile" },
  radius = 12, swept = true, color = "#e879ff", layer = 4,
  data = {
    points = 150, from = 2, weight = 2.5, pace = 1.1, news = "WEAVES SNAKE UP AND DOWN",
    behaviours = { "weave" }, weave = { swing = "ball.weave", period = 1.5 },
  },
  draw = things.weave,
})

game.define("entity", "bullet", {
  help = "Enters level with a standing piece of wall, and accelerates straight at it",
  tags = { "ball", "hostile" },
  radius = 9, swept = true, color = "#ffb02e", layer = 4,
  data = {
    points = 250, from = 3, weight = 2, pace = 0.3, level = true, news = "BULLETS PICK A PIECE AND SPEED UP",
    behaviours = { "boost:accelerate" }, ["boost:accelerate"] = { rate = "ball.bullet_thrust" },
  },
  draw = things.bullet,
})

-- Sends a ball of `type` in from `side`, as fast as suits wave `wave`, and returns it.
game.rule("serve", function(args)
  local ball = game.spawn(args.type, { x = court.gate(args.side), y = court.any_height() })
  local target = { x = court.X, y = court.any_height() }
  if ball.data.level then
    target = choose.any(game.near("piece", target, math.max(court.WIDTH, court.HEIGHT))) or target
    ball.y = target.y
  end
  local speed = tune.speed * (ball.data.pace or 1) * (1 + tune.speedup * ((args.wave or 1) - 1))
  ball.vx, ball.vy = vector.resize(target.x - ball.x, target.y - ball.y, speed)
  return ball
end)

-- Makes `ball` harmless, and stops whatever steered it.
game.rule("disarm", function(args)
  args.ball:untag("hostile")
  behaviours.pause(args.ball)
end)

-- Turns a hostile `ball` to the side of `player`. `by` is what did it, and may be nil.
game.rule("return_ball", function(args)
  local ball = args.ball
  if not ball:has("hostile") then return end
  game.call("disarm", args)
  ball:tag("returned")
  ball.data.player = args.player
  game.emit("returned", ball, args.player, args.by)
end)

-- Keeps every ball crossing the field, neither stalled nor too fast to see.
game.on("tick", "regulate_balls", function(dt)
  for ball in game.each("ball") do
    local outward = ball.vx == 0 and court.side(ball) or ball.vx / math.abs(ball.vx)
    local steered = ball:has("hostile") and ball.data.level
    if math.abs(ball.vx) < tune.least_across and not steered then ball.vx = ball.vx + outward * 200 * dt end
    steer.limit(ball, tune.top_speed)
  end
end)

-- Takes away what has flown out of either end.
game.on("late", "clear_departed", function()
  for ball in game.each("ball") do
    if math.abs(ball.x - court.X) > court.X + 60 then ball:destroy() end
  end
end)
