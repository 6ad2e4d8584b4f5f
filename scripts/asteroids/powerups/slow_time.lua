-- Everything but the players slows down.
local powerups = require "lib:powerups"

local tune = game.tunables("powerup", {
  slow_time_scale = { default = 0.35, min = 0.01, max = 1, help = "Slow time: how fast the rest of the world runs" },
})

local SLOWS = { "rock", "enemy", "enemy_shot" }

local slow_time = game.define("powerup", "slow_time", {
  label = "SLOW TIME",
  color = "#8fb8ff",
  icon = { -5, -7, 5, -7, -5, 7, 5, 7, -5, -7 },
  duration = 8,
  start = function() game.flash("#8fb8ff30", 0.5) end,
})

---@param entity Entity
local function slow(entity)
  if entity:has("arriving") then return end
  entity:tag("asteroids:slowed")
  entity.data.usual_time_scale = entity.data.usual_time_scale or entity.time_scale
  entity.time_scale = entity.data.usual_time_scale * tune.slow_time_scale
end

-- Slows the world while any ship has the power-up, and lets it go when none has.
-- A mod with a crowd can tag it `asteroids:self_slowing`, and slow it all at once.
game.on("tick", "bend_time", function()
  if powerups.anyone(slow_time) then
    for _, tag in ipairs(SLOWS) do
      for entity in game.each_except(tag, "asteroids:self_slowing") do slow(entity) end
    end
    return
  end
  for entity in game.each("asteroids:slowed") do
    entity:untag("asteroids:slowed")
    entity.time_scale, entity.data.usual_time_scale = entity.data.usual_time_scale or 1, nil
  end
end)
