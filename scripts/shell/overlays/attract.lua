-- Starts another game for the autopilot when the one behind the title has ended.
local now = require "now"

local LINGER = 3

---@type Layer
local attract = {}

function attract.update(state, _, seconds)
  local status = now.status
  local ended = status.mode == "attract" and status.over and not status.failed
  state.waited = ended and (state.waited or 0) + seconds or 0
  if state.waited < LINGER then return end
  state.waited = 0
  shell.attract()
end

return attract
