-- The loop of the `scripted` scene, on plain tables. Usage: luajit steer.lua COUNT
local time = require "timing"
local sqrt = math.sqrt

local flock, now, dt = {}, 0, 1 / 60
for index = 1, tonumber(arg[1]) do
  flock[index] = { x = 1280 * math.random(), y = 720 * math.random(), vx = 0, vy = 0 }
end

time(200, function()
  now = now + dt
  local goal_x, goal_y = 1280 * (0.5 + 0.3 * math.cos(now)), 360
  for index = 1, #flock do
    local mote = flock[index]
    local dx, dy = goal_x - mote.x, goal_y - mote.y
    local pull = 200 * dt / sqrt(dx * dx + dy * dy + 1)
    mote.vx, mote.vy = mote.vx * 0.99 + dx * pull, mote.vy * 0.99 + dy * pull
  end
end)
