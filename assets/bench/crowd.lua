-- Fills a field with `bench.count` bodies.
local specimen = require "specimen"
local tune = require "tune"

local state = game.state { pairs = 0 }

game.define("entity", "body", { color = "#66ccff", blend = "add" })

local crowd = {}

---@param width number
---@param height number
function crowd.fill(width, height)
  game.field { width = width, height = height }
  game.on("start", "fill", function()
    local between = specimen.stream()
    for _ = 1, tune.count do game.spawn("body", specimen.next(between, width, height)) end
  end)
end

---On a field that gives each the same room however many they are, with a handler that counts their contacts.
function crowd.swarm()
  local side = math.sqrt(tune.count * specimen.AREA)
  crowd.fill(side, side)
  game.contact("bench:body", "bench:body", "count", function() state.pairs = state.pairs + 1 end)
end

return crowd
