-- What a race shows of a game. It also runs inside replays of earlier releases, so it may use only what they had.
local players = require "players"

local MOST_SHIPS = 8

local report = { score = 0, ships = {} }
for _, player in ipairs(players.all()) do report.score = report.score + player.score end

for ship in game.each("ship") do
  if ship.visible and not ship:has("away") and #report.ships < MOST_SHIPS then
    -- As shares of the field, since the replay's window may have changed its shape.
    report.ships[#report.ships + 1] = {
      across = ship.x / game.width, down = ship.y / game.height, angle = ship.angle, scale = ship.scale,
      throttle = ship.data.throttle or 0,
    }
  end
end

return report
