-- A state that is one long list of small records. tests/bench/peers/luajit/serialise.lua has the same.
local tune = require "tune"

local state = game.state { records = {} }

game.on("start", "fill", function()
  for index = 1, tune.count do state.records[index] = { x = index + 0.5, y = index * 2.5, hp = 3 } end
end)
