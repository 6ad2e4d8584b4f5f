-- Behaviours that tie one entity to another, given as the setting `leader`. Without a living leader they do nothing.
-- They set velocity and not place, so that drawing stays smooth and contacts see the move.
local steer = require "steer"
local vector = require "vector"

game.define("behaviour", "follow", {
  help = "Trails `gap` behind its leader, like a link in a chain",
  settings = { gap = 30 },
  others = { "leader" },
  tick = function(entity, own, dt)
    local leader = own.leader
    if not (leader and leader.alive) then return end
    local dx, dy = game.offset(entity, leader)
    entity.vx, entity.vy = vector.resize(dx, dy, math.max(0, vector.length(dx, dy) - own.gap) / dt)
    entity.angle = entity.angle + vector.turn(entity.angle, steer.bearing(entity, leader))
  end,
})

game.define("behaviour", "orbit", {
  help = "Circles its leader at `radius`, `rate` radians a second, facing outward; `phase` is its angle",
  settings = { radius = 50, rate = 2, phase = 0 },
  others = { "leader" },
  tick = function(entity, own, dt)
    local leader = own.leader
    if not (leader and leader.alive) then return end
    own.phase = own.phase + own.rate * dt
    local dx, dy = game.offset(entity, leader)
    local x, y = vector.polar(own.phase, own.radius)
    entity.vx, entity.vy, entity.angle = leader.vx + (dx + x) / dt, leader.vy + (dy + y) / dt, own.phase
  end,
})
