-- How each thing is drawn, about its own origin with its nose to the right.
local outline = require "lib:outline"
local draw = game.draw

local DARK = "#060912"
local CABIN = outline.mirror { 18, 0, 14, 7, 7, 11, -1, 11, -5, 7, -5, 0 }
local NOZZLE = { -5, 4, -11, 6, -11, -6, -5, -4 }
local DOME = outline.mirror { 12, 0, 7, 11, -6, 18, -30, 24 }
local EMITTER = { -16, -6, -16, 6, 10, 16, 10, -16 }
local GEM = { 0, -14, 9, -4, 0, 14, -9, -4 }
local HEXAGON = outline.regular(6, 15)

local art = {}

---@param color? Color
function art.hull(color)
  for side = -1, 1, 2 do
    draw.path({ 1, 11 * side, -6, 16 * side, -16, 17 * side }, color)
    draw.line(-16, 13 * side, -16, 21 * side, color)
  end
  draw.polygon(NOZZLE, { color = color, fill = DARK, width = 1.2 })
  draw.polygon(CABIN, { color = color, fill = "#0d1a2c" })
  draw.circle(7, 0, 4, { color = "#6fe3ff", fill = "#6fe3ff70", width = 1.2 })
end

---@param lander Entity
function art.lander(lander)
  local data = lander.data
  if data.burning > 0 then
    local length = data.burning * (28 + 12 * math.random())
    draw.polygon({ -11, 5, -13 - length, 0, -11, -5 }, { color = "#ff9d3c", fill = "#ff6a1c70", blend = "add" })
    draw.line(-11, 0, -12 - length / 2, 0, { color = "#fff3c4", width = 3, blend = "add" })
  end
  art.hull(game.time - data.hurt_at < 0.15 and "#ff5d6c" or lander.color)
end

---@param pod Entity
function art.pod(pod)
  local pulse = math.sin(game.time * 5)
  draw.polygon(HEXAGON, { color = pod.color, fill = "#2a1e06", width = 2, angle = pod.x / 30 })
  draw.circle(0, 0, 6 + pulse, { fill = "#fff3c4", color = pod.color, blend = "add" })
  if pod:has("loose") or pod:has("leaving") then return end
  for sixth = 0, 5 do
    local from = game.time * 0.5 + sixth * math.pi / 3
    draw.arc(0, 0, game.get("pod.tether") - 16, from, from + 0.6, { color = pod.color, alpha = 0.3, layer = -4 })
  end
end

---@param cradle Entity
function art.cradle(cradle)
  draw.path({ -20, 6, -11, 20, 11, 20, 20, 6 }, cradle.color)
  draw.polygon({ -6, 20, 6, 20, 15, 56, -15, 56 }, { color = cradle.color, fill = DARK, alpha = 0.7, layer = -3 })
end

---@param pad Entity
function art.pad(pad)
  local is_last = game.state().checkpoint.pad == pad
  local glow, clear = pad.color .. (is_last and "38" or "20"), pad.color .. "00"
  draw.rect(-56, -80, 112, 80, { fill = true, colors = { clear, clear, glow, glow }, blend = "add" })
  draw.shape(pad, { color = pad.color .. "90", fill = DARK, width = 1.2 })
  draw.line(-58, 0, 58, 0, { color = pad.color, width = 3 })
  draw.text(pad:has("home") and "HOME" or "FUEL", 0, 7, { size = 10, align = "center", color = pad.color })
  local lamp = (is_last or game.time % 1 < 0.5) and "#ffffff" or pad.color .. "60"
  draw.dots({ -55, -5, 55, -5 }, { color = lamp, width = 5 })
end

---@param crystal Entity
function art.crystal(crystal)
  draw.with({ y = 4 * math.sin(game.time * 2 + crystal.id) }, function()
    local facet = 8 * math.sin(game.time * 1.5 + crystal.id)
    draw.polygon(GEM, { color = crystal.color, fill = crystal.color .. "40" })
    draw.path({ 0, -14, facet, -4, 0, 14 }, { color = "#ffffff", width = 1 })
  end)
end

---@param turret Entity
function art.turret(turret)
  local data, color = turret.data, turret.color
  draw.with({ angle = data.aim - turret.angle }, function()
    draw.rect(6, -3.5, 20, 7, { color = color, fill = DARK })
    if data.charge == 0 then return end
    draw.line(28, 0, 28 + 300 * data.charge, 0, { colors = { color, color .. "00" }, width = 1.2 })
    draw.circle(27, 0, 6 * data.charge, { fill = "#ffd9c4", blend = "add" })
  end)
  draw.polygon(DOME, { color = color, fill = "#22080e", width = 2 })
  draw.circle(0, 0, 4, { fill = data.hits > 1 and color or "#ffffff" })
end

---@param missile Entity
function art.missile(missile)
  draw.line(-20, 0, 0, 0, { colors = { missile.color .. "00", missile.color }, width = missile.radius, blend = "add" })
  draw.circle(0, 0, missile.radius * 0.7, { fill = "#ffffff", color = missile.color })
end

---Green while it is safe, and flickering amber just before it shuts.
---@param gate Entity
function art.gate(gate)
  local reach, left = gate.data.reach, gate.data.open_for
  local color = left < 0 and gate.color or left < 1 and "#ffc14d" or "#6dff9c"
  local points = {}
  for step = 0, 20 do
    points[2 * step + 1], points[2 * step + 2] = reach * (step / 10 - 1), left < 0 and game.random(-8, 8) or 0
  end
  if left < 0 then
    draw.line(-reach, 0, reach, 0, { color = color, width = 5, blend = "add" })
    draw.path(points, { color = "#ffe3ea", blend = "add" })
  else
    draw.dots(points, { color = color, width = left < 1 and 3 + math.sin(left * 25) or 2, alpha = 0.8 })
  end
  for side = -1, 1, 2 do
    draw.polygon(EMITTER, { x = reach * side, angle = (1 - side) * math.pi / 2, color = color, fill = DARK, width = 2 })
  end
end

---Beside a cave in the menu: its number, or a padlock.
---@param item lib.Item
function art.badge(item)
  if item.disabled then
    draw.rect(-22, -6, 44, 34, "#c4d2e2")
    return draw.arc(0, -10, 15, math.pi, 2 * math.pi, "#c4d2e2")
  end
  draw.polygon(HEXAGON, { color = item.color, fill = item.color .. "28", scale = 2.6 })
  draw.text(item.number, 0, -16, { size = 32, align = "center", color = item.color })
end

return art
