-- Accuracy pays: hits in a row raise a multiplier, and each miss takes a step off it.
local players = require "players"

local tune = game.tunables("combo", {
  hits = { default = 6, min = 1, max = 100, integer = true, help = "Hits in a row for each step of the multiplier" },
  max = { default = 5, min = 1, max = 100, integer = true, help = "The highest multiplier; 1 turns combos off" },
})

---@param player asteroids.Player
---@return integer
local function multiplier(player)
  return math.min(tune.max, 1 + player.streak // tune.hits)
end

-- What the points of `player` are multiplied by.
game.rule("multiplier", function(args)
  local player = players.get(args.player)
  return player and multiplier(player) or 1
end)

-- Counts a shot toward the player's accuracy.
game.on("fired", "count_shot", function(_, bullet)
  local player = bullet.data.aimed and players.get(bullet.data.player)
  if player then player.shots = player.shots + 1 end
end)

-- Counts a bullet's first hit.
game.on("shot_hit", "count_hit", function(bullet)
  local data = bullet.data
  local player = data.aimed and not data.landed and players.get(data.player)
  if not player then return end
  local before = multiplier(player)
  player.hits, player.streak = player.hits + 1, math.min(player.streak + 1, tune.max * tune.hits - 1)
  if multiplier(player) > before then game.emit("combo_rose", player.number, multiplier(player)) end
end)

---@param data table A spent bullet's.
---@return boolean
local function missed(data)
  return data.aimed and not (data.landed or data.forgiven)
end

-- A bullet that fades without a hit costs a step, and a lost ship costs them all.
game.on("destroy", "break_combo", function(entity)
  local is_ship = entity:has("ship")
  if not (is_ship or entity:has("bullet") and missed(entity.data)) then return end
  local player = players.get(entity.data.player)
  if player then player.streak = is_ship and 0 or math.max(0, player.streak - tune.hits) end
end)

-- Accuracy is counted afresh in each wave.
game.on("wave_started", "reset_accuracy", function()
  for _, player in ipairs(players.all()) do
    player.shots, player.hits = 0, 0
  end
end)
