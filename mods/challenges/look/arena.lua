-- The field, fitted to the window, and what a challenge draws on it.
local arena = require "lib:arena"
local attempt = require "attempt"

game.on("start", arena.fit)
game.on("resized", arena.fit)

-- Marks the edges of the field, and lets the challenge draw on it.
game.on("draw", "draw_arena", function()
  local challenge, now = attempt.current()
  if not challenge then return end
  arena.draw_edges("#ffc46b38")
  if challenge.draw then challenge.draw(now.run) end
end)
