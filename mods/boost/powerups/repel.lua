-- For a few moments, pulses from the wall throw back every hostile ball near it.
local court = require "court"

local tune = game.tunables("powerup", {
  repel_reach = { default = 420, min = 50, max = 700, help = "Repel: how far from the wall a pulse is felt" },
})

local COLOR = "#ffffff"
local PULSE_TICKS = 50

game.define("particles", "pulse", {
  count = 1, life = 0.45, speed = 0, shape = "ring", size = { 0.1, 2.6 }, colors = { COLOR, "#3dffc500" },
})

---Each paddle clears its own side.
---@param paddle Entity
local function pulse(paddle)
  if game.tick % PULSE_TICKS ~= 0 then return end
  local side = paddle.data.side
  game.burst("pulse", { x = court.X, y = court.Y, scale = tune.repel_reach })
  for ball in game.each("hostile") do
    if court.side(ball) == side and math.abs(ball.x - court.X) <= tune.repel_reach then
      ball.vx = side * game.get("face.end_speed")
      game.call("return_ball", { ball = ball, player = paddle.data.player })
    end
  end
end

game.define("powerup", "repel", {
  color = COLOR,
  icon = { 3, -8, -4, 1, 4, -1, -3, 8 },
  duration = 5,
  tick = pulse,
})
