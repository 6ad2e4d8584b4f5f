-- The clock, a mark for each boss, and the banners between fights.
local fights = require "fights"
local hud = require "lib:hud"
local outline = require "lib:outline"
local rewards = require "rewards"
local waves = require "asteroids:waves.current"
local draw = game.draw

local DIM, WON = "#8494b8", "#7dffb0"
local MARK, SPACING = outline.regular(4, 8), 26

local state = game.state()

game.remove("rule", "asteroids:draw_wave_number")
game.remove("rule", "asteroids:draw_next_wave")
game.remove("rule", "asteroids:draw_wave_complete")

-- Draws the time so far, the bosses, and what is left of this fight's bonus.
game.on("draw", "draw_progress", function()
  local x, all = game.view_width / 2, fights.all()
  local time = hud.clock(fights.total(), true)
  local style = { size = 24, width = 2, color = "#dfe9f5", layer = hud.LAYER }
  -- Placed by its length, so that it does not jitter as the figures change.
  draw.text(time, x - draw.measure((time:gsub("%d", "0")), style) / 2, 24, style)
  for number, wave in ipairs(all) do
    local color = number <= #state.times + 1 and game.definition("entity", wave.boss).color or DIM
    draw.polygon(MARK, {
      x = x + SPACING * (number - (#all + 1) / 2), y = 68, color = color, fill = state.times[number] and color,
      layer = hud.LAYER,
    })
  end
  if not state.fighting then return end
  local bonus = "BONUS " .. hud.number(rewards.bonus(state.ticks * game.dt) // 100 * 100)
  draw.text(bonus, x, 88, { size = 10, width = 1.2, align = "center", color = DIM, layer = hud.LAYER })
end)

-- Shows the time and bonus of the fight just won.
game.on("draw", "draw_fight_won", function()
  local cleared, seconds = waves.current().cleared, state.times[#state.times]
  if not (cleared and seconds) or game.over then return end
  local line = ("%s   BONUS %s"):format(hud.clock(seconds, true), hud.number(rewards.bonus(seconds)))
  local alpha = hud.fade(game.time - cleared, game.get("boss_rush.pause"))
  hud.banner(fights.label(#state.times) .. " DOWN", { line }, { color = WON, alpha = alpha })
end)
