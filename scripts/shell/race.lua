-- Racing a replay: beginning, and saying how it ended.
local actions = require "actions"
local text = require "text"
local theme = require "theme"

local race = {}

-- As `shell.race`, but it tells the player of a failure.
---@param replay "best"|"last"|"shown"|"file"
---@param which? integer|string
function race.begin(replay, which)
  local begun, reason = shell.race(replay, which)
  if not begun then actions.refuse("Cannot race", reason) end
end

-- Who was ahead. Nothing outside a race.
---@return string? words
---@return Color? color
function race.verdict()
  local standing = shell.standing()
  if not standing then return nil end
  if standing.state == "lost" then return "THE GHOST WAS LOST ON THE WAY", theme.dim end
  if standing.state == "waiting" then return "THE GHOST WAS STILL TO COME", theme.dim end
  local lead, ended = standing.lead, standing.state == "ended"
  local gap = text.score(math.abs(lead))
  if lead < 0 then return (ended and "THE GHOST WON BY %s" or "THE GHOST WAS %s AHEAD"):format(gap), theme.bad end
  if lead == 0 then return "EVEN WITH THE GHOST", theme.text end
  if ended then return "YOU BEAT THE GHOST BY " .. gap, theme.good end
  return ("YOU WERE %s AHEAD, BUT THE GHOST FLIES ON"):format(gap), theme.gold
end

return race
