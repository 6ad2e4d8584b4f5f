-- The wall cannot be hurt, and returns what hits it.
local court = require "court"
local hud = require "lib:hud"
local powerups = require "lib:powerups"

local COLOR = "#fff27a"

local barrier = game.define("powerup", "barrier", {
  color = COLOR,
  icon = { 0, 8, -6, 2, -6, -6, 0, -8, 6, -6, 6, 2, 0, 8 },
  duration = 7,
})

-- A ball that would strike the wall is returned, for the nearer paddle.
game.wrap("strike", function(inner, args)
  local paddle = game.nearest("paddle", args.ball)
  if not (paddle and powerups.active(paddle, barrier)) then return inner(args) end
  game.call("return_ball", { ball = args.ball, player = paddle.data.player })
end)

---@return number seconds
local function time_left()
  local paddle = game.first("paddle")
  for _, held in ipairs(paddle and powerups.held(paddle) or {}) do
    if held.name == barrier then return held.left end
  end
  return 0
end

-- Sheathes the standing pieces in light, which blinks as it runs out.
game.on("draw", "draw_barrier", function()
  local left = time_left()
  if left == 0 or left < 1.5 and not hud.blink(0.4) then return end
  local half = (court.BOTTOM - court.TOP) / game.state().rows / 2
  for piece in game.each("piece") do
    for side = -1, 1, 2 do
      local edge = { side * 24, -half, side * 36, 0, side * 24, half }
      game.draw.path(edge, { x = piece.x, y = piece.y, color = COLOR, width = 3.5 })
    end
  end
end)
