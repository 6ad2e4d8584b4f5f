-- A whirlpool drags ships, rocks and shots round and in. It does no harm itself.
local places = require "lib:places"
local steer = require "lib:steer"

local LIFE, REACH, PULL, FASTEST_ROCK = 10, 280, 260, 210
local DRAGS = { ship = 0.7, rock = 1, bullet = 5, enemy_shot = 0.6 }

---@param pool Entity
---@return number
local function strength(pool) return math.min(1, pool.life, (LIFE - pool.life) / 2) end

local ARM = {}
for joint = 0, 14 do
  local radius = 10 + joint * joint * 0.9
  ARM[2 * joint + 1], ARM[2 * joint + 2] = radius * math.cos(joint * 0.28), radius * math.sin(joint * 0.28)
end

game.define("entity", "whirlpool", {
  help = "Drags what is near round and in", solid = false, life = LIFE, spin = -1.6, layer = -3, color = "#5ff2a8",
  draw = function(pool)
    local alpha = strength(pool)
    for arm = 1, 5 do game.draw.path(ARM, { angle = arm * 0.4 * math.pi, color = pool.color, alpha = 0.35 * alpha }) end
    game.draw.circle(0, 0, 12, { color = pool.color, fill = "#000000", alpha = alpha })
  end,
})

-- Opens a whirlpool, away from the ships.
game.rule("send_whirlpool", function()
  local place = places.clear_of("ship", 260, places.anywhere, 140)
  game.spawn("whirlpool", { x = place.x, y = place.y })
end)

-- Drags what is near each whirlpool.
game.on("tick", "swirl", function(dt)
  for pool in game.each("voyage:whirlpool") do
    local pull = PULL * strength(pool) * dt
    for tag, share in pairs(DRAGS) do
      for _, thing in ipairs(game.near(tag, pool, REACH)) do
        steer.push(thing, steer.bearing(thing, pool) + 0.5, pull * share)
        if tag == "rock" then steer.limit(thing, FASTEST_ROCK) end
      end
    end
  end
end)
