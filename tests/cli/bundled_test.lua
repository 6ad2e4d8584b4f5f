-- Every bundled mod passes its own tests and `rubble check`.
local h = require "harness"

local ids = { "lib", "asteroids" }
for id in h.shell("ls " .. h.quote(h.source .. "/mods")).out:gmatch "[^\n]+" do ids[#ids + 1] = id end

for _, id in ipairs(ids) do
  h.case(id .. " passes its tests", function() h.contains(h.ok("test", id).out, ", 0 failed") end)
  h.case(id .. " passes the check", function() h.equal(h.ok("check", id, "--ticks", 400).err, "") end)
end

h.case("the API keeps its contract", function()
  h.contains(h.ok("test", h.source .. "/tests/contract").out, ", 0 failed")
end)

h.finish()
