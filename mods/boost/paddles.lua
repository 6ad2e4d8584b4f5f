-- A paddle on each side of the wall, facing outward. One player moves both; two have one each.
local court = require "court"
local outline = require "lib:outline"
local things = require "look.things"
local vector = require "lib:vector"

local tune = game.tunables("paddle", {
  length = { default = 128, min = 20, max = 600, help = "From end to end" },
  offset = { default = 110, min = 70, max = 500, help = "From the middle of the wall to its face" },
  speed = { default = 500, min = 50, max = 3000, help = "How fast it moves" },
  boost = { default = 2.2, min = 1, max = 6, help = "Multiplies its speed while boosting" },
  burn = { default = 1.4, min = 0.1, max = 60, help = "Seconds of boost in a full tank" },
  refill = { default = 3, min = 0.1, max = 60, help = "Seconds to fill the tank, with the key let go" },
})

local COLORS = { "#3dffc5", "#5cb8ff" }

local state = game.state { by_pointer = false }

---A flat face along x = 0, and a rounded back.
---@param half number
---@return number[]
local function shape(half)
  return outline.mirror { 0, 0, 0, half, -7, half - 2, -16, half * 0.6, -20, half * 0.25, -21, 0 }
end

game.define("entity", "paddle", {
  help = "Guards `data.side` of the wall for `data.player`",
  tags = { "paddle" },
  polygon = shape(64), fixed = true, layer = 3,
  data = { side = 1, player = 1, half = 64, fuel = 1, boosting = false },
  draw = things.paddle,
})

-- Sets out the two paddles.
game.on("start", "place_paddles", function()
  for side = -1, 1, 2 do
    local player = side == 1 and game.players > 1 and 2 or 1
    game.spawn("paddle", {
      x = court.X + side * tune.offset, y = court.Y, angle = side == 1 and 0 or math.pi, color = COLORS[player],
      data = { side = side, player = player },
    })
  end
end)

-- How long `paddle` should be now.
game.rule("paddle_length", function() return tune.length end)

-- The first player uses the mouse or the keys, whichever moved last.
game.on("tick", "choose_device", function()
  local _, y = game.pointer()
  if state.pointer_y and math.abs(y - state.pointer_y) > 1 then state.by_pointer = true end
  if game.axis("up", "down") ~= 0 then state.by_pointer = false end
  state.pointer_y = y
end)

---@param paddle Entity
---@param dt number
local function grow(paddle, dt)
  local data = paddle.data
  local length = game.call("paddle_length", { paddle = paddle }) or tune.length
  local half = vector.approach(data.half, math.min(length, court.BOTTOM - court.TOP) / 2, 240 * dt)
  if half ~= data.half then data.half, paddle.polygon = half, shape(half) end
end

---How far a paddle's player wants it to move in this tick, at its usual speed or `faster` times that.
---@param paddle Entity
---@param faster number
---@param dt number
---@return number
local function stride(paddle, faster, dt)
  local data, most = paddle.data, tune.speed * faster * dt
  local wish = game.axis("up", "down", data.player) * most
  if data.player == 1 and state.by_pointer then wish = vector.clamp(state.pointer_y - paddle.y, -most, most) end
  return vector.clamp(paddle.y + wish, court.TOP + data.half, court.BOTTOM - data.half) - paddle.y
end

-- Moves each paddle between the rails, faster while its boost is held and has fuel.
game.on("tick", "move_paddles", function(dt)
  for paddle in game.each("paddle") do
    local data = paddle.data
    local held = game.input("boost", data.player)
    grow(paddle, dt)
    data.boosting = held and data.fuel > 0
    data.fuel = vector.clamp(data.fuel + (held and -dt / tune.burn or dt / tune.refill), 0, 1)
    paddle.x = court.X + data.side * tune.offset
    paddle.vy = stride(paddle, data.boosting and tune.boost or 1, dt) / dt
  end
end)
