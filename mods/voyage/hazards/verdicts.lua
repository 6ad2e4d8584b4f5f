-- The Arbiter's beam. It shows its line first, and no card stops it: move, or shield.
local steer = require "lib:steer"
local vector = require "lib:vector"

local WARNING, LENGTH, HALF_WIDTH = 1.1, 900, 20

local verdicts = {}

game.define("entity", "verdict", {
  help = "The line along which a beam is about to fall", solid = false, life = WARNING, layer = 1,
  draw = function(verdict)
    local share = 1 - verdict.life / WARNING
    game.draw.rect(0, -HALF_WIDTH, LENGTH, 2 * HALF_WIDTH, { color = verdict.color, alpha = 0.7, width = 1 })
    game.draw.line(0, 0, LENGTH, 0, { color = verdict.color, alpha = 0.4, width = 1 + 2 * HALF_WIDTH * share })
  end,
})

---@param verdict Entity
---@param ship Entity
---@return boolean
function verdicts.covers(verdict, ship)
  local dx, dy = game.offset(verdict, ship)
  local along, across = vector.rotate(dx, dy, -verdict.angle)
  return along > 0 and along < LENGTH and math.abs(across) < HALF_WIDTH + 6
end

---Aims one at each ship.
---@param from Entity
function verdicts.pass(from)
  game.sound("asteroids:warning", from)
  for ship in game.each("ship") do
    game.spawn("verdict", { x = from.x, y = from.y, angle = steer.bearing(from, ship), color = from.color })
  end
end

-- Lets a beam fall as its warning ends, if a boss still lives.
game.on("destroy", "execute_verdict", function(verdict)
  if verdict.type ~= "voyage:verdict" or game.count("boss") == 0 then return end
  game.sound("beam", verdict)
  game.shake(5)
  game.spawn("bolt", { x = verdict.x, y = verdict.y, angle = verdict.angle, color = verdict.color,
    data = { length = LENGTH, jag = HALF_WIDTH } })
  for ship in game.each("ship") do
    if verdicts.covers(verdict, ship) then game.call("asteroids:damage", { target = ship, by = verdict }) end
  end
end)

return verdicts
