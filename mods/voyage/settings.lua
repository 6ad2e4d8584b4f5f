-- The difficulties, and how a voyage's numbers differ from the default game's.
local players = require "asteroids:players"

local option = game.options("voyage", {
  difficulty = { default = "normal", choices = { "easy", "normal", "hard" }, label = "Difficulty",
    separate_scores = true, help = "How many ships you have, and how many, tough and quick the enemies are" },
})

---@class voyage.Difficulty
---@field ships integer Added to `lives.start`.
---@field toughness number Multiplies hit points.
---@field pressure number Multiplies how often squads and hazards come.
---@field shots number Multiplies the speed of enemy shots.

---@type table<string, voyage.Difficulty>
local DIFFICULTIES = {
  easy = { ships = 3, toughness = 0.8, pressure = 0.75, shots = 0.85 },
  normal = { ships = 0, toughness = 1, pressure = 1, shots = 1 },
  hard = { ships = -1, toughness = 1.2, pressure = 1.2, shots = 1.15 },
}

for name, value in pairs {
  ["bullet.cooldown"] = 0.2, ["bullet.limit"] = 60, ["combo.hits"] = 10,
  ["lives.start"] = 3, ["lives.every"] = 1000000, ["lives.dearer"] = 6, ["lives.rejoin"] = false,
  ["shield.recharge"] = 18, ["hyperspace.time"] = 0.35, ["hyperspace.cooldown"] = 5,
  ["wave.base"] = 5, ["wave.step"] = 0.25, ["wave.speedup"] = 0.025, ["wave.pause"] = 2, ["wave.grace"] = 2,
  ["rock.min_speed"] = 40, ["rock.max_speed"] = 75, ["surge.growth"] = 0.08, ["boss.toughening"] = 0,
  ["powerup.chance"] = 0.01, ["autopilot.taps"] = 30,
} do game.set(name, value) end

local settings = {}

---@return voyage.Difficulty
function settings.difficulty() return DIFFICULTIES[option.difficulty] end

-- Gives or takes the difficulty's ships.
game.on("start", "count_ships", function()
  for _, player in ipairs(players.all()) do player.lives = math.max(1, player.lives + settings.difficulty().ships) end
end)

return settings
