-- The rocket, pointing right, with its cabin at the origin.
local outline = require "lib:outline"
local parts = require "art.parts"
local person = require "art.person"
local vector = require "lib:vector"
local oval, smooth, stretch = parts.oval, parts.smooth, parts.stretch
local draw = game.draw

local NOSE, TAIL, GIRTH = 40, -27, 19
local SHADOW = "#2a185038"

---A slice across the hull, whose sides are one curve from nose to tail.
---@param front number
---@param back number
---@return number[]
local function section(front, back)
  local side = {}
  for step = 0, 10 do
    local x = vector.lerp(front, back, step / 10)
    side[#side + 1] = x
    side[#side + 1] = GIRTH * (1 - x * x / (NOSE * NOSE))
  end
  return outline.mirror(side)
end

---The edge of an outline that is turned from the light.
---@param points number[]
---@return number[]
local function underside(points)
  local strip = {}
  for i = 1, #points, 2 do
    strip[i], strip[i + 1] = points[i], points[i + 1] >= 0 and points[i + 1] or -0.55 * points[i + 1]
  end
  return strip
end

local SIDE_FIN = smooth { -4, 14, -12, 24, -27, 31, -41, 29, -41, 29, -30, 22, -24, 8 }
local CENTRE_FIN = smooth { -15, 0, -22, 3.2, -41, 1.4, -41, -1.4, -22, -3.2 }

local BEHIND = {
  { "#f0a93a", outline.mirror { -29, 6.5, -36, 10 } }, -- The engine's bell,
  { "#565d80", outline.mirror { -25, 9.5, -31, 8 } }, -- and its collar.
  { SHADOW, { -29, 3, -29, 6.5, -36, 10, -36, 5 } },
}
local HULL = {
  { "#e4dccb", section(NOSE - 2, TAIL) },
  { "#f0a93a", section(22, 19) },
  { "#565d80", section(TAIL + 3, TAIL) },
}
local SHADING = { { SHADOW, underside(section(NOSE, TAIL)) }, { "#ffffff70", oval(28, -3.6, 3.4, 1.2) } }
local FRAME = { { "#565d80", oval(0, 0, 15.6) }, { "#9aa6cc", oval(0, 0, 14.7) }, { "#18305c", oval(0, 0, 13) } }
for rivet = 1, 8 do
  local x, y = vector.polar((rivet + 0.5) * vector.TURN / 8, 13.9)
  FRAME[#FRAME + 1] = { "#3a4064", oval(x, y, 0.6) }
end
local GLASS = { { "#8fdcff22", oval(0, 0, 13) }, { "#ffffff58", oval(0, 0, 12, 12, 3.4, 4.7) } }

local NOSE_CONE, OTHER_FIN = section(NOSE, 22), stretch(SIDE_FIN, 1, -1)

---@param mood astronaut.Mood
local function draw_cabin(mood)
  draw.with({ y = -2 }, person.draw_bust, mood)
  parts.draw(GLASS)
end

---@class astronaut.rocket
local rocket = {}

---How far behind the origin the engine ends.
rocket.NOZZLE = 36

---@param paint Color For the nose and fins.
---@param angle number How far the rocket is turned. The cabin is turned back by as much, so it stays upright.
---@param mood astronaut.Mood
function rocket.draw(paint, angle, mood)
  parts.draw { { paint, SIDE_FIN }, { SHADOW, SIDE_FIN }, { paint, OTHER_FIN } }
  parts.draw(BEHIND)
  parts.draw(HULL)
  parts.draw { { paint, NOSE_CONE } }
  parts.draw(SHADING)
  parts.draw { { paint, CENTRE_FIN } }
  parts.draw(FRAME)
  draw.with({ angle = -angle }, draw_cabin, mood)
end

return rocket
