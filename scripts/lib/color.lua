-- Mixing and fading. Each function takes any form of colour, and the results can be used wherever a colour can.
local lerp = require("vector").lerp

---@class lib.color
local color = {}

---Red, green, blue and alpha, each from 0 to 1.
---@param value Color
---@return number red
---@return number green
---@return number blue
---@return number alpha
function color.parts(value)
  if type(value) == "table" then return value[1], value[2], value[3], value[4] or 1 end
  local digits = value:match("^#(%x+)$") or ""
  if #digits == 3 or #digits == 4 then digits = digits:gsub(".", "%0%0") end
  if #digits == 6 then digits = digits .. "ff" end
  if #digits ~= 8 then error(("'%s' is not a colour; write it like \"#ff8800\""):format(value), 2) end
  local bits = tonumber(digits, 16)
  return (bits >> 24) / 255, (bits >> 16 & 255) / 255, (bits >> 8 & 255) / 255, (bits & 255) / 255
end

---`from` at 0, `to` at 1.
---@param from Color
---@param to Color
---@param share number
---@return number[]
function color.mix(from, to, share)
  local r1, g1, b1, a1 = color.parts(from)
  local r2, g2, b2, a2 = color.parts(to)
  return { lerp(r1, r2, share), lerp(g1, g2, share), lerp(b1, b2, share), lerp(a1, a2, share) }
end

---The colour with its alpha multiplied.
---@param value Color
---@param alpha number
---@return number[]
function color.fade(value, alpha)
  local r, g, b, a = color.parts(value)
  return { r, g, b, a * alpha }
end

return color
