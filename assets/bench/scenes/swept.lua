-- The swarm, and half as many again of swept points that cross 15 units a tick.
local places = require "lib:places"
local tune = require "tune"
local vector = require "lib:vector"

require("crowd").swarm()

local state = game.state { hits = 0 }

game.define("entity", "point", { radius = 1, swept = true })

game.on("start", "add_points", function()
  for _ = 1, tune.count // 2 do
    local place, vx, vy = places.anywhere(), vector.polar(game.random(0, vector.TURN), 900)
    game.spawn("point", { x = place.x, y = place.y, vx = vx, vy = vy })
  end
end)

game.contact("bench:point", "bench:body", "count_hit", function() state.hits = state.hits + 1 end)
