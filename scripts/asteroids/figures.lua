-- What the game-over screen says of the run. Two players' figures are added together.
local hud = require "lib:hud"
local players = require "players"

-- Whether these figures are kept. A way to play that has its own says no.
game.rule("keeps_figures", function() return true end)

---@param label string
---@param value string|FigureChange
local function figure(label, value)
  if game.call("keeps_figures") then game.figure(label, value) end
end

-- Sets the order of the lines, and shows those that stay at nothing.
game.on("start", "begin_figures", function()
  figure("Time", "0:00")
  for _, label in ipairs { "Rocks broken", "Enemies destroyed", "Shots fired", "Shots that hit" } do
    figure(label, { plus = 0 })
  end
  figure("Best combo multiplier", { most = 1 })
end)

-- Counts what a player destroys.
game.on("destroyed", "count_kill", function(target, by)
  if game.over or not players.owner(by) then return end
  local label = target:has("boss") and "Bosses beaten" or target:has("enemy") and "Enemies destroyed"
    or target:has("rock") and "Rocks broken"
  if label then figure(label, { plus = 1 }) end
end)

-- Counts the shots that count toward accuracy.
game.on("fired", "count_fired", function(_, bullet)
  if bullet.data.aimed and not game.over then figure("Shots fired", { plus = 1 }) end
end)

-- Counts a bullet's first hit.
game.on("shot_hit", "count_landed", function(bullet)
  if bullet.data.aimed and not (bullet.data.landed or game.over) then figure("Shots that hit", { plus = 1 }) end
end)

-- Keeps the highest multiplier.
game.on("combo_rose", "note_combo", function(_, multiplier)
  if not game.over then figure("Best combo multiplier", { most = multiplier }) end
end)

-- Writes the time played, in minutes and seconds.
game.on("rubble:finished", "note_time", function() figure("Time", hud.clock(game.time + game.dt / 2)) end)
