-- What a race shows of a game. It also runs inside replays of earlier versions, so it may use only what they had.
local sun = game.first("sun")

return { score = game.state().score, sun = sun and { x = sun.x, y = sun.y, radius = sun.radius } }
