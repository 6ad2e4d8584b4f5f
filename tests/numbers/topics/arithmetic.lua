-- The other operators, and where floats meet integers.
local samples = require "samples"

local OPERATORS = {
  ["+ - * /"] = function(x, y) return x + y, x - y, x * y, x / y, x * y + x end,
  ["// %"] = function(x, y) return x // y, x % y end,
  ["< <= =="] = function(x, y) return x < y, x <= y, x == y end,
  ["<< >> ~"] = function(x, y) return x << y, x >> y, x ~ y end,
  ["as a key"] = function(x) return (next { [x] = true }) end,
}

return function(try, x)
  for name, operator in pairs(OPERATORS) do
    for _ = 1, 6 do try(name, operator, x, samples.any()) end
  end
end
