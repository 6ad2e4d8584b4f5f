-- LuaJIT's serialiser, on the data of the `records` and `keys` scenes. Usage: luajit serialise.lua records|keys COUNT
-- It does not order keys, keep shared tables or hash, as a snapshot must.
local buffer = require "string.buffer"
local time = require "timing"

local data, out = {}, buffer.new()
for index = 1, tonumber(arg[2]) do
  if arg[1] == "records" then data[index] = { x = index + 0.5, y = index * 2.5, hp = 3 }
  else data["k" .. index] = index end
end

time(15, function() out:reset():encode(data) end)
