-- A hit splits a rock into pieces that fly off sideways and faster. The smallest vanish.
local rocks = require "rocks.rock"
local shape = require "rocks.shape"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("split", {
  pieces = { default = 2, min = 0, max = 16, integer = true, help = "How many pieces a rock breaks into" },
  angle = { default = 1.2, min = 0, max = math.pi, help = "How far their course turns to each side, in radians" },
  jitter = { default = 0.35, min = 0, max = math.pi, help = "How much that turn varies" },
  speedup = { default = 1.4, min = 0, max = 10, help = "Their speed against the parent's" },
  min_speed = { default = 45, min = 0, max = 1000, help = "The slowest that a piece flies" },
  max_speed = { default = 260, min = 0, max = 10000, help = "The fastest that it flies" },
})

local SMALLER = { large = "medium", medium = "small" }

-- The velocity, as two numbers, of piece `index` out of `count` that `rock` breaks into.
game.rule("scatter", function(args)
  local side = args.count > 1 and 2 * (args.index - 1) / (args.count - 1) - 1 or 0
  local turn = side * tune.angle + game.random(-tune.jitter, tune.jitter)
  local speed = vector.clamp(steer.speed(args.rock) * tune.speedup, tune.min_speed, tune.max_speed)
  return vector.polar(steer.course(args.rock) + turn, speed)
end)

-- Takes `rock` away and leaves its pieces, which it returns as a list.
game.rule("split", function(args)
  local rock, pieces = args.rock, {}
  if not rock.alive then return pieces end
  local data, size = rock.data, SMALLER[shape.size(rock)]
  local mineral = data.mineral and game.definition("mineral", data.mineral)
  local count = size and tune.pieces + (mineral and mineral.extra_pieces or 0) or 0
  for index = 1, count do
    local vx, vy = game.call("scatter", { rock = rock, index = index, count = count })
    pieces[index] = rocks.spawn {
      type = data.size == shape.size(rock) and rock.type or nil,
      x = rock.x, y = rock.y, vx = vx, vy = vy,
      size = size, tint = data.tint, mineral = data.mineral,
    }
  end
  rock:destroy()
  return pieces
end)
