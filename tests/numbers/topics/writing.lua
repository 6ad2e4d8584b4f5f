-- Numbers as text.
local samples = require "samples"

local function plainly(x) return x .. "", tostring(x), table.concat { x }, string.upper(x), string.len(x) end

-- The flags that Lua allows with each conversion.
local FLAGS = { a = "-+ #0", A = "-+ #0", e = "-+ #0", E = "-+ #0", f = "-+ #0", g = "-+ #0", G = "-+ #0",
  d = "-+ 0", i = "-+ 0", u = "-0", o = "-#0", x = "-#0", X = "-#0", s = "-" }

local function decorated(conversion)
  local width = samples.pick { "", math.random(40) }
  local precision = samples.pick { "", ".", "." .. math.random(0, 20), "." .. math.random(0, 99) }
  return "%" .. samples.text(FLAGS[conversion], math.random(0, 2)) .. width .. precision .. conversion
end

return function(try, x)
  try("..", plainly, x)
  for _, format in ipairs { "%q", "%c", "%.17g", "%.0f", "%.2f", "%.3a", "%#.o", "%-#03.0o" } do
    try("format", string.format, format, x)
  end
  for conversion in pairs(FLAGS) do
    try("format", string.format, "%" .. conversion, x)
    for _ = 1, 3 do try("format", string.format, decorated(conversion), x) end
  end
end
