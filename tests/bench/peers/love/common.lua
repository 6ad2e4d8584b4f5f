-- What the LÖVE programs share.
local common = { DT = 1 / 60 }

common.specimen = dofile(love.filesystem.getSource() .. "/../../../../../assets/bench/specimen.lua")

-- Prints one line of JSON from samples in seconds, and gives love.run the function that quits.
function common.report(samples, more)
  table.sort(samples)
  local function ms(quantile) return 1000 * samples[math.ceil(quantile * #samples)] end
  print(('{"median_ms":%.6f,"p99_ms":%.6f%s}'):format(ms(0.5), ms(0.99), more or ""))
  return function() return 0 end
end

return common
