-- How things stand in this frame, for every layer to read.
local now = {
  clock = 0, -- Seconds since the window opened.
  width = 1280,
  height = 720,
  zoom = 1, -- How much larger things should be, where there is room, to be read and tapped. Above 1 on a phone.
  status = shell.status {},
  about = shell.about(),
}

local COARSEST = 1.45 -- Units to a point, past which a row of a menu is too thin for a finger.
local known_loads, known_games

-- Call it after changing the game, if the same handler goes on to read `status` or `about`.
---@param afresh? boolean After changing an option, which may mean another table of scores.
function now.refresh(afresh)
  local status = shell.status(now.status)
  local width, height, fineness = shell.size()
  now.width, now.height, now.zoom = width, height, shell.in_page() and fineness > COARSEST and fineness or 1
  if status.loads == known_loads and status.games == known_games and not afresh then return end
  known_loads, known_games = status.loads, status.games
  now.about = shell.about()
end

return now
