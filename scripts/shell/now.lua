-- How things stand in this frame, for every layer to read.
local now = {
  clock = 0, -- Seconds since the window opened.
  width = 1280,
  height = 720,
  status = shell.status {},
  about = shell.about(),
}

local known_loads, known_games

-- Call it after changing the game, if the same handler goes on to read `status` or `about`.
function now.refresh()
  local status = shell.status(now.status)
  now.width, now.height = shell.size()
  if status.loads == known_loads and status.games == known_games then return end
  known_loads, known_games = status.loads, status.games
  now.about = shell.about()
end

return now
