-- Text as numbers. The hard cases lie halfway between two floats, or at the ends of their range.
local samples = require "samples"

local DECIMAL, HEX = "0123456789", "0123456789abcdefABCDEF"
local HARD = {
  "9007199254740993.0", "9007199254740993." .. ("0"):rep(150) .. "1", "9007199254740995.0", "1e23", "8.41e21",
  "1.00000000000000011102230246251565404236316680908203125", "1.00000000000000011102230246251565404236316680908203126",
  "2.2250738585072011e-308", "2.2250738585072012e-308", "2.4703282292062327e-324", "2.4703282292062328e-324",
  "1.7976931348623158e308", "1.7976931348623159e308", "1e400", "-1e-400", "1e99999999999", "0e99999999999",
  "0." .. ("0"):rep(400) .. "1e401", ("9"):rep(400), "9223372036854775807", "9223372036854775808", "-0", "-0.0",
  "0x1p-1074", "0x1p-1075", "0x1.8p-1074", "0x1.0000000000001p-1075", "0x0.fffffffffffff8p-1022", "0x1p1024",
  "0x1.00000000000008p0", "0x1.00000000000018p0", "0x1.000000000000080000000001p0", "0x1.fffffffffffff8p1023",
  "0xffffffffffffffffff", "0x.8", "0x8.", "-0x0p0", "0x", "0x.p1", "0x1p", "1e", ".", ".5", "5.", " \t1.5\n", "1,5",
  "inf", "nan", "infinity", "1f", "1d2", "1\0", "\xa01",
}

local function digits(alphabet) return samples.text(alphabet, math.random(30)) end
local function coerced(text) return text * 1 end

return function(try, x, round)
  local text = HARD[round] or ("%.17g"):format(x)
  try("tonumber", tonumber, text)
  try("* 1", coerced, text)
  for _ = 1, 5 do
    try("tonumber", tonumber, digits(DECIMAL) .. "." .. digits(DECIMAL) .. "e" .. math.random(-350, 310))
    try("tonumber", tonumber, digits(DECIMAL) .. "e" .. math.random(-345, -315))
    try("tonumber", tonumber, "0x" .. digits(HEX) .. "." .. digits(HEX) .. "p" .. math.random(-1200, 1030))
    try("tonumber", tonumber, "0x1." .. digits(HEX) .. "p" .. math.random(-1077, -1020))
    try("tonumber", tonumber, digits(HEX), math.random(15, 36))
  end
end
