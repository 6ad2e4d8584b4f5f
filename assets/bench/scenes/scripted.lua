-- Steers everything toward a moving goal: four fields read and two written, for each, on every tick.
-- With `bench.plain` the same function steers plain tables, which is as fast as Lua can do it.
local places = require "lib:places"
local tune = require "tune"
local sqrt = math.sqrt

local state = game.state { flock = {} }

game.define("entity", "mote", { radius = 1 })

game.on("start", "fill", function()
  for index = 1, tune.count do
    local place = places.anywhere()
    local fields = { x = place.x, y = place.y, vx = 0.0, vy = 0.0 }
    state.flock[index] = tune.plain and fields or game.spawn("mote", fields)
  end
end)

game.on("tick", "steer", function(dt)
  local goal_x, goal_y = game.width * (0.5 + 0.3 * math.cos(game.time)), game.height / 2
  local flock = state.flock
  for index = 1, #flock do
    local mote = flock[index]
    local dx, dy = goal_x - mote.x, goal_y - mote.y
    local pull = 200 * dt / sqrt(dx * dx + dy * dy + 1)
    mote.vx, mote.vy = mote.vx * 0.99 + dx * pull, mote.vy * 0.99 + dy * pull
  end
end)
