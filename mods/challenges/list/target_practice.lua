-- Teaches turning and firing: nothing moves, and nothing can hurt.
local props = require "props"

local ANGLES = { -1.57, -0.8, 0, 1, 2.2, -2.6, 3, -0.4, 1.6, -2 }

---@param run challenges.Run
local function set_target(run)
  local angle = ANGLES[run.count + 1]
  if not angle then return end
  local target = props.rock(props.around(angle, run.count % 2 == 0 and 135 or 215), "small", 0, 0)
  target.scale, target.color = 2.2 - 0.08 * run.count, "#7dffb0"
  game.burst("asteroids:ring", { x = target.x, y = target.y, color = target.color })
end

game.define("challenges:challenge", "target_practice", {
  label = "Target practice", order = 1,
  text = "Turn to face each target, and fire.",
  controls = { "fire" },
  goal = #ANGLES, noun = "TARGETS", medals = { 60, 14, 9 },
  start = set_target,
  destroyed = function(run, target)
    props.score(run, target)
    set_target(run)
  end,
})
