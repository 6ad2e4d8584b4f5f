-- A state that is one large table with strings as keys. tests/bench/peers/luajit/serialise.lua has the same.
local tune = require "tune"

local state = game.state { keys = {} }

game.on("start", "fill", function()
  for index = 1, tune.count do state.keys["k" .. index] = index end
end)
