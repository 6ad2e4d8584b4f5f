-- Seeded random data through the codec, whole and damaged.
-- luacheck: read globals save restore entity timer
math.randomseed(3)
local random = math.random

local plain = {
  0, 1, 2, 3, -1, 127, 128, math.mininteger, math.maxinteger, 0.5, -0.0, 2.0, math.huge, -math.huge, 5e-324,
  "", "a", "b", "\0", ("long"):rep(50), true, false, entity(1), entity(1 << 40), timer(1),
}

local function generate(tables)
  local kind = random(10)
  if kind == 1 and #tables > 0 then return tables[random(#tables)] end
  if #tables > 0 and (kind > 3 or #tables > 12) then return plain[random(#plain)] end
  local t = {}
  tables[#tables + 1] = t
  for i = 1, random(0, 6) do t[i] = generate(tables) end
  for _ = 1, random(8) == 1 and 90 or random(0, 5) do
    t[random(2) == 1 and plain[random(#plain)] or random(60)] = generate(tables)
  end
  return t
end

local function assert_same(a, b, twins)
  if type(a) ~= "table" then
    assert(a == b and tostring(a) == tostring(b))
  elseif twins[a] or twins[b] then
    assert(twins[a] == b, "sharing is kept")
  else
    twins[a], twins[b] = b, a
    for key, value in pairs(a) do assert_same(value, b[key], twins) end
    for key in pairs(b) do assert(a[key] ~= nil) end
  end
end

-- The same data with another history, so that Lua lays it out differently.
local function rebuilt(value, copies)
  if type(value) ~= "table" then return value end
  if copies[value] then return copies[value] end
  local copy, keys = {}, {}
  copies[value] = copy
  for key in pairs(value) do table.insert(keys, random(#keys + 1), key) end
  for i = 1, 20 do copy["spare" .. i] = true end
  for _, key in ipairs(keys) do copy[key] = rebuilt(value[key], copies) end
  for i = 1, 20 do copy["spare" .. i] = nil end
  return copy
end

-- Small records in a list are written in a quicker way than their rebuilt copies, which have room to spare.
for _ = 1, 100 do
  local list = {}
  for index = 1, random(60) do
    local record = {}
    for _ = 1, random(0, 5) do record[plain[random(#plain - 3)]] = plain[random(#plain - 2)] end
    list[index] = ({ list[random(index)], plain[random(#plain)], { record } })[random(12)] or record
  end
  local bytes, hash = save(list)
  local other_bytes, other_hash = save(rebuilt(list, {}))
  assert(other_bytes == bytes and other_hash == hash, "records are written as any table is")
  assert_same(list, restore(bytes), {})
end

local refused = 0
for _ = 1, 400 do
  local value = generate {}
  local bytes, hash = save(value)
  assert_same(value, restore(bytes), {})
  local other_bytes, other_hash = save(rebuilt(value, {}))
  assert(other_bytes == bytes and other_hash == hash, "equal data gives equal bytes")

  assert(not pcall(restore, bytes:sub(1, random(0, #bytes - 1))), "cut bytes are refused")
  for _ = 1, 20 do
    local at = random(#bytes)
    local damaged = bytes:sub(1, at - 1) .. string.char(random(0, 255) >> random(0, 5)) .. bytes:sub(at + 1)
    local ok, result = pcall(restore, damaged)
    if ok then save(result) else assert(result == "the saved data is damaged", result) end
    refused = refused + (ok and 0 or 1)
  end
end
assert(refused > 1000)

for length = 0, 70 do
  local list = { name = "list" }
  for i = length, 1, -1 do list[i] = i end
  assert(#restore((save(list))) == length)
end
