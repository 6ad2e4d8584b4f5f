-- A small game that prints what it sees, for tests of the window.
local h = require "harness"

local tiny = {}

tiny.INIT = [[
game.field { width = 640, height = 360 }
game.about { title = "Tiny", players = 2 }
game.tunables("tiny", { prize = { default = 500, min = 0, max = 9000 } })
game.define("action", "fire", { keys = { "Space" }, mouse = { "left" } })
game.define("action", "thrust", { keys = { "W" } })
game.define("action", "die", { keys = { "K" } })
local state = game.state { shots = 0, held = 0 }
game.on("start", function() print("started for " .. game.players) end)
game.on("tick", function()
  if game.pressed "fire" then
    state.shots = state.shots + 1
    print(("shot %d at %.0f,%.0f"):format(state.shots, game.pointer()))
  end
  state.held = game.input "thrust" and state.held + 1 or 0
  if state.held == 10 then print "thrust held" end
  if game.released "thrust" then print "thrust released" end
  if game.pressed "die" then game.finish { scores = { game.get "tiny.prize" }, summary = "Wave 3" } end
end)
]]

-- Writes the game, with `extra` at the end of its code, and returns its path.
function tiny.write(extra) return h.game("tiny", tiny.INIT .. (extra or "")) end

-- Code that paints the whole field.
function tiny.painted(color)
  return ("game.on('draw', function() game.draw.rect(0, 0, 640, 360, { fill = %q }) end)\n"):format(color)
end

return tiny
