-- Gauges, banners and rolling numbers. Whatever these draw is on the HUD's layer.
local vector = require "vector"
local draw = game.draw

---@class lib.hud
local hud = {}

---The lowest layer that is in view units, and neither shakes nor wraps.
hud.LAYER = 100

---A whole number with its thousands set apart: `12,500`.
---@param value number
---@return string
function hud.number(value)
  local text = ("%.0f"):format(value)
  local first = value < 0 and 2 or 1
  for at = #text - 3, first, -3 do
    text = text:sub(1, at) .. "," .. text:sub(at + 1)
  end
  return text
end

---The next value for a number that rolls toward its goal: quickly from afar, and by at least 1.
---@param shown number
---@param goal number
---@param dt number
---@return number
function hud.roll(shown, goal, dt)
  return vector.approach(shown, goal, math.max(1, math.ceil(math.abs(goal - shown) * 6 * dt)))
end

---True for the first two thirds of each period.
---@param period? number Seconds. Default 0.8.
---@return boolean
function hud.blink(period)
  return game.time / (period or 0.8) % 1 < 2 / 3
end

---An alpha that rises, holds and falls over `duration`, and is 0 outside it.
---@param elapsed number
---@param duration number
---@param edge? number Seconds to rise and to fall. Default 0.25.
---@return number
function hud.fade(elapsed, duration, edge)
  return vector.clamp(math.min(elapsed, duration - elapsed) / (edge or 0.25), 0, 1)
end

---@class lib.BarStyle
---@field color? Color
---@field width? number Default 120.
---@field height? number Default 6.
---@field align? "left"|"center"|"right" Which part of it is at `x`. A right-aligned bar fills from the right.

---A gauge.
---@param share number How full, 0 to 1.
---@param x number
---@param y number Its top.
---@param style? lib.BarStyle
function hud.bar(share, x, y, style)
  style = style or {}
  local width, height, color = style.width or 120, style.height or 6, style.color or "#ffffff"
  local left = x - (style.align == "right" and width or style.align == "center" and width / 2 or 0)
  local filled = width * vector.clamp(share, 0, 1)
  draw.rect(left, y, width, height, { color = color, width = 1, alpha = 0.45, layer = hud.LAYER })
  if filled == 0 then return end
  local from = style.align == "right" and left + width - filled or left
  draw.rect(from, y, filled, height, { fill = color, alpha = 0.8, layer = hud.LAYER })
end

---@class lib.BannerStyle
---@field color? Color
---@field alpha? number
---@field size? number Of the title. Default 34.
---@field y? number Default: a quarter of the way down.

---A large title across the view, with smaller lines under it.
---@param title string
---@param lines? string[]
---@param style? lib.BannerStyle
function hud.banner(title, lines, style)
  style = style or {}
  local x, y, size = game.view_width / 2, style.y or game.view_height / 4, style.size or 34
  local text = { size = size, align = "center", color = style.color, alpha = style.alpha, layer = hud.LAYER, width = 2 }
  text.size = math.min(size, size * 0.9 * game.view_width / math.max(1, (draw.measure(title, text))))
  draw.text(title, x, y, text)
  text.width, text.color = 1.5, "#dfe9f5"
  for index, line in ipairs(lines or {}) do
    text.size = 15
    text.size = math.min(15, 15 * 0.94 * game.view_width / math.max(1, (draw.measure(line, text))))
    draw.text(line, x, y + size - 6 + 28 * index, text)
  end
end

---Shows lines one after another as a game begins, to teach it.
---@param lines string[]
---@param y number Their top.
---@param seconds? number For each. Default 4.
function hud.hints(lines, y, seconds)
  seconds = seconds or 4
  local line = lines[math.floor(game.time / seconds) + 1]
  if not line or game.over then return end
  local style = { size = 15, align = "center", color = "#ffffff", layer = hud.LAYER }
  style.alpha = hud.fade(game.time % seconds, seconds)
  local width = draw.measure(line, style) + 36
  local backing = { fill = "#000000c0", alpha = style.alpha, layer = hud.LAYER }
  draw.rect((game.view_width - width) / 2, y - 12, width, 39, backing)
  draw.text(line, game.view_width / 2, y, style)
end

return hud
