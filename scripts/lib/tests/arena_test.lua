local arena = require "lib:arena"
local hud = require "lib:hud"

game.field { width = 1080, height = 720, view = { short_side = 720 } }
game.on("start", arena.fit)
game.on("resized", arena.fit)

test("the whole field shows in any window, and fills it one way", function(t)
  for _ = 1, 50 do
    t.resize(math.random(300, 2000), math.random(300, 2000))
    t.step()
    local x1, y1 = game.to_view(1, 1)
    local x2, y2 = game.to_view(1079, 719)
    t.ok(math.min(x1, x2, y1, y2) >= 0 and math.max(x1, x2) <= game.view_width and math.max(y1, y2) <= game.view_height)
    t.near(math.max(math.abs(x2 - x1) / game.view_width, math.abs(y2 - y1) / game.view_height), 1, 0.01)
  end
end)

test("a clock shows minutes, seconds and tenths, rounded down", function(t)
  t.equal({ hud.clock(180), hud.clock(59.99), hud.clock(65.37, true), hud.clock(-1) },
    { "3:00", "0:59", "1:05.3", "0:00" })
  for ticks = 0, 3540, 60 do t.equal(hud.clock(ticks * game.dt), ("0:%02d"):format(ticks // 60)) end
end)
