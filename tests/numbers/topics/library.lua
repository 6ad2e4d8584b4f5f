-- Every function of `math`.
local samples = require "samples"

return function(try, x)
  for name, operation in pairs(math) do
    if type(operation) == "function" and name ~= "randomseed" then
      try(name, operation, x)
      try(name, operation, x, samples.any())
    end
  end
end
