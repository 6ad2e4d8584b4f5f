-- `^`, which Lua leaves to the C library both when it runs and when it compiles.
local samples = require "samples"

local function power(x, y) return x ^ y end

return function(try, x, round)
  for _, y in ipairs(samples.EDGES) do try("^", power, x, y) end
  for _ = 1, 15 do
    try("^", power, math.random() * 100, math.random(-9, 9))
    try("^", power, math.random() * 100, math.random() * 20 - 10)
    try("^", power, 1 + (math.random() - 0.5) / 1e6, math.random(1 << 30))
    try("^", power, 10, math.random(-325, 309))
  end
  if round == 1 then try("constants", function() return 1.1 ^ 7, 0.99 ^ 60, 7.3 ^ -2.5, 10 ^ 23, 2 ^ -1074 end) end
end
