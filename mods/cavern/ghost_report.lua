-- What a race shows of a game. It also runs inside replays of earlier versions, so it may use only what they had.
local cave = require "cave"
local progress = require "progress"

local lander, pod = game.first("lander"), game.first("pod")
local is_towed = lander and pod and (pod:has("loose") or pod:has("leaving"))

return {
  score = progress.score(),
  cave = cave.level().name,
  lander = lander and { x = lander.x, y = lander.y, angle = lander.angle, burning = lander.data.burning },
  pod = pod and is_towed and { x = pod.x, y = pod.y } or nil,
}
