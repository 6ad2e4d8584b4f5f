-- The astronaut, upright, with the middle of the helmet at the origin.
local parts = require "art.parts"
local oval, smooth, stretch = parts.oval, parts.smooth, parts.stretch
local draw = game.draw

local SUIT, SHADE, TRIM, INK = "#dfe3ee", "#a3acc7", "#f08a2c", "#2b1d3a"

local HELMET = {
  { TRIM, oval(0, 0.6, 9.3, 2.8) },
  { SHADE, oval(0, 0, 8.2) },
  { SUIT, oval(-0.3, -0.5, 7.7) },
  { INK, oval(0, 0.5, 6.7, 5.7) },
  { "#eab48a", oval(0, 0.8, 5.9, 4.8) },
  { "#7a4026", smooth { -6, -0.6, -4.4, -4.4, 4.4, -4.4, 6, -0.6, 2, -2.6, -1, -1.4, -2.4, -2.8 } },
}

local CHEEKS = { { "#ee7f7f", oval(-3.7, 2.5, 1.2, 0.8) }, { "#ee7f7f", oval(3.7, 2.5, 1.2, 0.8) } }
local OPEN_EYE = { { INK, oval(0, 0.6, 1, 1.3) }, { "#ffffff", oval(-0.3, 0.1, 0.35) } }
local SHUT_EYE = { { INK, oval(0, 0.8, 1.2, 0.35) } }
local SMILE = { { "#8a2438", oval(0, 2.7, 1.6, 1.6, 0, math.pi) } }
local GASP = { { "#8a2438", oval(0, 3.5, 1.1, 1.4) } }

local SHOULDERS = {
  { SUIT, smooth { -9.5, 11, -7, 6.5, 7, 6.5, 9.5, 11, 4, 14.6, -4, 14.6 } },
  { TRIM, oval(0, 7.8, 5.2, 1.7) },
}

local LEG = smooth { 0.2, 14, 6, 14, 6.4, 23, 0.8, 23 }
local ARM = smooth { -2, -2.2, 9, -2.2, 9, 2.2, -2, 2.2 }
local SLEEVE = { { SUIT, ARM }, { TRIM, oval(8.4, 0, 2.4) } }
local BODY = {
  { SHADE, smooth { -8.5, 3, 8.5, 3, 8.5, 17, -8.5, 17 } },
  { SUIT, LEG },
  { SUIT, stretch(LEG, -1, 1) },
  { TRIM, oval(3.9, 23, 3.3, 2.1) },
  { TRIM, oval(-3.9, 23, 3.3, 2.1) },
  { SUIT, smooth { -6.4, 5, 6.4, 5, 7, 19, -7, 19 } },
  { "#4a8fe0", { -3, 10.5, 3, 10.5, 3, 14.5, -3, 14.5 } },
  { "#f04a4a", oval(-1.2, 12.5, 0.9) },
  { "#ffe14d", oval(1.3, 12.5, 0.9) },
  SHOULDERS[2],
}

---@class astronaut.Mood
---@field gaze? number The angle that the face turns toward.
---@field alarmed? boolean
---@field waving? boolean

---@param mood astronaut.Mood
local function draw_features(mood)
  local eye = not mood.alarmed and game.time % 3.4 > 3.27 and SHUT_EYE or OPEN_EYE
  parts.draw(CHEEKS)
  draw.with({ x = -2.3 }, parts.draw, eye)
  draw.with({ x = 2.3 }, parts.draw, eye)
  parts.draw(mood.alarmed and GASP or SMILE)
end

---@param mood astronaut.Mood
local function draw_head(mood)
  parts.draw(HELMET)
  local gaze = mood.gaze
  draw.with({ x = gaze and 0.8 * math.cos(gaze), y = gaze and 0.5 * math.sin(gaze) }, draw_features, mood)
end

---@class astronaut.person
local person = {}

---Head and shoulders, as seen through a window. They fit within 13 of the point 0, 2.
---@param mood astronaut.Mood
function person.draw_bust(mood)
  parts.draw(SHOULDERS)
  draw_head(mood)
end

---From helmet to boots, 33 tall.
---@param mood astronaut.Mood
function person.draw_whole(mood)
  local wave = mood.waving and -0.7 + 0.4 * math.sin(9 * game.time) or 1
  draw.with({ x = 5, y = 9.5, angle = wave }, parts.draw, SLEEVE)
  draw.with({ x = -5, y = 9.5, angle = math.pi - (mood.alarmed and wave or 1) }, parts.draw, SLEEVE)
  parts.draw(BODY)
  draw_head(mood)
end

return person
