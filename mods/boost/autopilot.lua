-- Plays with the keys: goes for whatever will arrive first, and boosts when it would be late.
local choose = require "lib:choose"
local court = require "court"
local vector = require "lib:vector"

local SIGHT = 0.9 -- Seconds ahead that it looks.
local REACTION = 0.22 -- Seconds that it takes to move on after a save.
local SLOPPINESS = 1.2 -- How far off the middle it may meet a ball, in half lengths.

---Where something will cross a paddle's line, allowing for the rails.
---@param thing Entity
---@param seconds number
---@return number y
local function crossing(thing, seconds)
  local span = court.BOTTOM - court.TOP
  local y = (thing.y + thing.vy * seconds - court.TOP) % (2 * span)
  return court.TOP + math.min(y, 2 * span - y)
end

---@class boost.Plan
---@field seconds number Until it arrives.
---@field y number Where to be.

---Makes one thing the plan, if it arrives sooner and the paddle can get there.
---@param plan boost.Plan
---@param paddle Entity
---@param thing Entity
local function consider(plan, paddle, thing)
  local side, half = paddle.data.side, paddle.data.half
  local gap, closing = (thing.x - paddle.x) * side, -thing.vx * side
  if gap <= 0 or closing <= 0 then return end
  local seconds = gap / closing / math.max(0.01, thing.time_scale)
  -- A weave's heading says little, so it is shadowed instead.
  local y = crossing(thing, math.min(gap / closing, thing.data.weave and 0.2 or math.huge))
  local reach = half + seconds * game.get("paddle.speed") * game.get("paddle.boost")
  if seconds >= plan.seconds or math.abs(y - paddle.y) > reach then return end
  plan.seconds, plan.y = seconds, y + half * SLOPPINESS * (2 * choose.seeded(thing.id, 1) - 1)
end

-- Works one player's keys.
game.on("autopilot", "play", function(player)
  local plan, own = { seconds = SIGHT, y = court.Y }, nil
  for paddle in game.each("paddle") do
    if paddle.data.player == player then
      if game.time - (paddle.data.batted_at or -1) < REACTION then return end
      own = paddle
      for ball in game.each("hostile") do consider(plan, paddle, ball) end
      for capsule in game.each("capsule") do consider(plan, paddle, capsule) end
    end
  end
  if not own then return end
  local distance = math.abs(plan.y - own.y)
  if distance > 4 then game.press(plan.y < own.y and "up" or "down", vector.clamp(distance / 40, 0, 1)) end
  if distance - own.data.half / 2 > plan.seconds * game.get("paddle.speed") then game.press("boost") end
end)
