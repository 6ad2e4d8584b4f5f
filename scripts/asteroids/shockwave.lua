-- A ring that spreads out, harms each rock and enemy once as it passes, and wipes out enemy shots.
local players = require "players"
local draw = game.draw

local tune = game.tunables("shockwave", {
  time = { default = 0.45, min = 0.05, max = 5, help = "Seconds that it takes to reach its full size" },
})

local STRIKES = { "rock", "enemy" }

---@param ring Entity
---@return number share How far it has spread, 0 to 1, fast at first.
local function spread(ring)
  local left = math.min(1, (ring.life or 0) / ring.data.time)
  return 1 - left * left
end

game.define("entity", "shockwave", {
  help = "A spreading blast, made by the rule of the same name",
  color = "#ffffff",
  layer = 3,
  data = { reach = 100, amount = 1, time = 1, struck = {} },
  draw = function(ring)
    local share = spread(ring)
    local radius, alpha = 1 + share * ring.data.reach, 1 - share * share * share
    draw.circle(0, 0, radius, { color = ring.color, width = 3, alpha = alpha, blend = "add" })
    draw.circle(0, 0, radius * 0.88, { color = ring.color, width = 1, alpha = alpha / 2, blend = "add" })
  end,
})

-- Sends a blast out `from` an entity as far as `reach`, doing `amount` (default 1) of damage for the owner of `by`.
game.rule("shockwave", function(args)
  local from = args.from
  game.call("warp_grid", { x = from.x, y = from.y, reach = 1.5 * (args.reach or 100), seconds = 1, strength = 1.2 })
  return game.spawn("shockwave", {
    x = from.x, y = from.y, life = tune.time, color = args.color or from.color,
    data = { reach = args.reach, amount = args.amount, time = tune.time, player = players.owner(args.by) },
  })
end)

---@param ring Entity
local function sweep(ring)
  local data = ring.data
  local radius = spread(ring) * data.reach
  for _, tag in ipairs(STRIKES) do
    for _, target in ipairs(game.near(tag, ring, radius)) do
      -- Ids rise, so the pieces of what it breaks are spared.
      if target.alive and target.solid and target.id < ring.id and not data.struck[target] then
        data.struck[target] = true
        game.call("damage", { target = target, by = ring, amount = data.amount })
      end
    end
  end
  for _, shot in ipairs(game.near("enemy_shot", ring, radius)) do shot:destroy() end
end

-- Spreads every shockwave.
game.on("tick", "spread_shockwaves", function()
  for ring in game.each("asteroids:shockwave") do sweep(ring) end
end)
