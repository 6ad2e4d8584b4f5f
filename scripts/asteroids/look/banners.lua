-- The screens between waves, drawn over the game so that play never stops.
local hud = require "lib:hud"
local players = require "players"
local waves = require "waves.current"

local tune = game.tunables("banner", {
  time = { default = 2.4, min = 0, max = 20, help = "Seconds that a new wave's name is shown" },
})

-- Names the wave as it begins.
game.on("draw", "draw_next_wave", function()
  local wave, definition = waves.current(), waves.definition() or {}
  local alpha = hud.fade(game.time - wave.started, tune.time)
  if alpha == 0 or wave.cleared or wave.boss_sent or game.over then return end
  hud.banner("WAVE " .. wave.number, { definition.label }, { color = definition.color or "#7fe3ff", alpha = alpha })
end)

---@param player asteroids.Player
---@param rolled number How far the figures have rolled up, 0 to 1.
---@return string
local function summary(player, rolled)
  local accuracy = math.floor(100 * rolled * players.accuracy(player))
  local name = game.players > 1 and "P" .. player.number .. "   " or ""
  local bonus = player.bonus > 0 and "   BONUS " .. hud.number(player.bonus * rolled) or ""
  local score = hud.number(player.score - player.bonus * (1 - rolled))
  return ("%sACCURACY %d%%%s   SCORE %s"):format(name, accuracy, bonus, score)
end

-- Rolls up each player's accuracy, bonus and score after a wave.
game.on("draw", "draw_wave_complete", function()
  local wave = waves.current()
  if not wave.cleared or game.over then return end
  local elapsed, lines = game.time - wave.cleared, {}
  for index, player in ipairs(players.all()) do
    lines[index] = summary(player, math.max(0, math.min(1, elapsed - 0.2)))
  end
  local alpha = hud.fade(elapsed, game.get("wave.pause"))
  hud.banner(("WAVE %d COMPLETE"):format(wave.number), lines, { color = "#7dffb0", alpha = alpha })
end)

-- Warns of a boss.
game.on("draw", "draw_boss_warning", function()
  local boss = game.first("boss")
  if not (boss and boss:has("arriving")) or game.over then return end
  hud.banner("WARNING", { boss.data.label }, { color = "#ff5c5c", alpha = 0.75 + 0.25 * math.sin(8 * game.time) })
end)
