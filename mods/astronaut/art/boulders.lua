-- The three rocks, each with its own silhouette and palette. They are drawn for a radius of 50.
local parts = require "art.parts"
local oval, smooth, stretch = parts.oval, parts.smooth, parts.stretch

---@class astronaut.Boulder
---@field color Color What it bursts in.
---@field picture astronaut.Part[]

---A lump with a shaded rim and craters, each `{ x, y, radius }`.
---@param silhouette number[]
---@param palette { dark: Color, body: Color, light: Color }
---@param craters number[][]
---@return astronaut.Boulder
local function cratered(silhouette, palette, craters)
  local edge = smooth(silhouette)
  local picture = { { palette.dark, edge }, { palette.body, stretch(edge, 0.88, 0.88, -3, -3.5) } }
  for _, crater in ipairs(craters) do
    local x, y, radius = table.unpack(crater)
    picture[#picture + 1] = { palette.light, oval(x + 0.6, y + 1, radius + 2, 0.9 * radius + 2) }
    picture[#picture + 1] = { palette.dark, oval(x, y, radius, 0.9 * radius) }
    picture[#picture + 1] = { palette.body, oval(x + 0.18 * radius, y + 0.25 * radius, 0.72 * radius, 0.6 * radius) }
  end
  return { color = palette.light, picture = picture }
end

local CHEESE = cratered(
  { 54, -6, 46, 30, 22, 38, 12, 56, -26, 48, -52, 22, -44, -4, -52, -26, -20, -56, 8, -44, 36, -46 },
  { dark = "#b5622c", body = "#e0993c", light = "#f2c66d" },
  { { -17, -21, 11 }, { 20, 6, 13 }, { -18, 20, 8 }, { 19, -27, 5 }, { 3, 33, 3.5 }, { -32, 0, 3 } }
)

local PLUM = cratered(
  { 56, 10, 34, 22, 36, 48, 4, 46, -18, 56, -32, 30, -58, 18, -44, -12, -46, -42, -14, -42, 8, -60, 26, -36, 52, -28 },
  { dark = "#63378f", body = "#9659bd", light = "#cb93e0" },
  { { -8, -8, 16 }, { 27, -12, 6 }, { 14, 26, 8 }, { -30, 14, 4.5 }, { 7, -37, 3.5 } }
)

-- A cut crystal: a flat top, with facets down to the silhouette.
local MINT = {
  color = "#9cebd2",
  picture = {
    { "#1d7580", { 53, -8, 40, 34, 4, 52, -36, 39, -52, 0, -33, -41, 16, -50 } },
    { "#2a9494", { 53, -8, 40, 34, 18, 16, 26, -12 } },
    { "#2a9494", { -36, 39, -52, 0, -27, -6, -12, 22 } },
    { "#17606f", { 40, 34, 4, 52, -12, 22, 18, 16 } },
    { "#7bdcc0", { -52, 0, -33, -41, -6, -27, -27, -6 } },
    { "#9cebd2", { -33, -41, 16, -50, -6, -27 } },
    { "#5fccb4", { 16, -50, 53, -8, 26, -12, -6, -27 } },
    { "#41b5a5", { 26, -12, 18, 16, -12, 22, -27, -6, -6, -27 } },
    { "#d6fff0", { -6, -18, -4, -11, 3, -9, -4, -7, -6, 0, -8, -7, -15, -9, -8, -11 } },
  },
}

---@type astronaut.Boulder[]
return { CHEESE, PLUM, MINT }
