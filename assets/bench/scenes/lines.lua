-- Lines two million units long, which all pass far from the window but for one in a hundred.
local tune = require "tune"
local vector = require "lib:vector"

local STYLE = { color = "#66ccff", wrap = false }

game.on("draw", "draw_lines", function()
  for index = 1, tune.count do
    local angle = index + game.time
    local dx, dy = vector.polar(angle, 1e6)
    local x, y = vector.polar(angle + math.pi / 2, index % 100 * 5000)
    x, y = x + game.width / 2, y + game.height / 2
    game.draw.line(x - dx, y - dy, x + dx, y + dy, STYLE)
  end
end)
