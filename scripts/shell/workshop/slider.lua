-- How a tunable's values lie along a slider, whatever bounds its author gave.
local ui = require "workshop.ui"

local WIDE = 6 -- A range this many times the usual value would leave that value no room on an even scale.

---@class Scale
---@field low number
---@field high number
---@field knee? number Values lie evenly below this size, and by ratio above it. Nil: evenly throughout.
---@field whole boolean

local slider = {}

local function asinh(x) return (x < 0 and -1 or 1) * math.log(math.abs(x) + math.sqrt(x * x + 1)) end
local function sinh(x) return (math.exp(x) - math.exp(-x)) / 2 end

-- A missing bound is put a few times the usual value away, or further if the value has been typed past that.
---@param tunable TunableEntry
---@return Scale
function slider.scale(tunable)
  local usual, whole = tunable.from_files, tunable.type == "integer"
  local reach = usual ~= 0 and math.max(3 * math.abs(usual), whole and 6 or 0) or 10
  local low = tunable.min or math.min(usual > 0 and 0 or usual - reach, tunable.value)
  local high = tunable.max or math.max(usual + reach, tunable.value)
  local size = usual ~= 0 and math.abs(usual) or 100
  return { low = low, high = high, whole = whole, knee = high - low > WIDE * size and size / 2 or nil }
end

local function bend(scale, value) return scale.knee and asinh(value / scale.knee) or value end

---@param scale Scale
---@param value number
---@return number share 0 to 1.
function slider.share(scale, value)
  local low, high = bend(scale, scale.low), bend(scale, scale.high)
  return high > low and ui.clamp((bend(scale, value) - low) / (high - low), 0, 1) or 0
end

local function exact_value(scale, share)
  local bent = bend(scale, scale.low) * (1 - share) + bend(scale, scale.high) * share
  return scale.knee and sinh(bent) * scale.knee or bent
end

-- The 1, 2 or 5 times a power of ten by which the value changes over about one part in `parts` of the slider.
local function step_at(scale, share, parts)
  local change = exact_value(scale, share + 0.5 / parts) - exact_value(scale, share - 0.5 / parts)
  if change <= 0 then return 1 end
  local digit, power = ("%e"):format(change):match "^(%d).*e(.*)"
  local step = tonumber((digit >= "5" and 5 or digit >= "2" and 2 or 1) .. "e" .. power) --[[@as number]]
  return scale.whole and math.max(step, 1) or step
end

local function rounded(scale, value, step)
  return ui.clamp(tonumber(("%.12g"):format((value / step + 0.5) // 1 * step)) or value, scale.low, scale.high)
end

-- A round number, so that a saved mod reads well.
---@param scale Scale
---@param share number
---@return number
function slider.value(scale, share)
  local value = share <= 0 and scale.low or share >= 1 and scale.high
    or rounded(scale, exact_value(scale, share), step_at(scale, share, 100))
  return scale.whole and ui.clamp(value // 1, -(-scale.low // 1), scale.high // 1) or value
end

-- One step along, which may pass a bound that the author did not give.
---@param tunable TunableEntry
---@param direction 1|-1
---@param fine? boolean
---@return number
function slider.nudge(tunable, direction, fine)
  local scale = slider.scale(tunable)
  local step = step_at(scale, slider.share(scale, tunable.value), fine and 400 or 40)
  scale.low, scale.high = tunable.min or -math.huge, tunable.max or math.huge
  return rounded(scale, tunable.value + direction * step, step)
end

return slider
