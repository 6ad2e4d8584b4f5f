-- pairs, next and table.sort.
-- luacheck: read globals entity timer
math.randomseed(2)

local function by_next(t) return next, t end

local ordered = { -math.huge, math.mininteger, -2, -0.5, 0, 1, 1.5, 2, 3, math.maxinteger, 0x1p63, math.huge }
for _, key in ipairs { "", "\0", "\0a", "A", "a", "a\0", "ab", "b" } do ordered[#ordered + 1] = key end
for i = 10, 50 do ordered[#ordered + 1] = ("long"):rep(20) .. i end
for _, key in ipairs { "\255", false, true, entity(2), entity(10), timer(1) } do ordered[#ordered + 1] = key end
for _, key in ipairs { print, by_next, {}, function() end, {} } do ordered[#ordered + 1] = key end

for _, walk in ipairs { pairs, by_next } do
  for _ = 1, 300 do
    local t, count, last = {}, 0, 0
    for _ = 1, math.random(0, 100) do
      local rank = math.random(#ordered)
      count, t[ordered[rank]] = count + (t[ordered[rank]] and 0 or 1), rank
    end
    for key, rank in walk(t) do
      assert(rank > last and ordered[rank] == key)
      last, count = rank, count - 1
    end
    assert(count == 0)
  end

  for _, t in ipairs { { 1, 2, 3, 4 }, { a = 1, b = 2, c = 3, d = 4 } } do
    local seen = ""
    for key, value in walk(t) do
      seen, t[key], t[3], t.c = seen .. value, nil, nil, nil
    end
    assert(seen == "124" and next(t) == nil, "removed keys are skipped")
  end

  local function count_leaves(t, depth)
    local count = 0
    for _, child in walk(t) do count = count + (depth == 0 and 1 or count_leaves(child, depth - 1)) end
    return count
  end
  local loop, chain = {}, {}
  loop.a, loop.b, loop.c = loop, loop, loop
  for _ = 1, 40 do chain = { a = {}, b = {}, c = chain, d = { x = {} } } end
  assert(count_leaves(loop, 3) == 81 and count_leaves(chain, 39) == 5, "loops nest")
end

for key in pairs(setmetatable({ a = 1 }, { __pairs = function() return ipairs { "own" } end })) do assert(key == 1) end

-- Large tables are sorted by ranks, which tie for long shared beginnings and for large numbers.
for round = 1, 40 do
  local t, count, last = {}, 0, nil
  for _ = 1, 600 do
    local text = ("ab"):rep(math.random(0, round % 4 * 30)) .. ("\0"):rep(math.random(0, 2)) .. math.random(50)
    local number = ({ math.random(-99, 99), (1 << 60) + math.random(500), math.random() - 0.5 })[math.random(3)]
    local key = round % 2 == 0 and text or number
    count, t[key] = count + (t[key] and 0 or 1), true
  end
  for key in pairs(t) do
    assert(last == nil or last < key)
    last, count = key, count - 1
  end
  assert(count == 0)
end

-- Were any of these quadratic, the watchdog would end the test.
local large, visited = {}, 0
for i = 1, 100000 do large["key" .. i] = i end
for key in next, large do
  assert(next(large, key) ~= key)
  visited = visited + 1
end
for _ = 1, visited do assert(next(large) ~= nil) end
assert(visited == 100000)
assert(next(large) ~= nil and next(large) == "key1", "a line that uses the key gets the least")

for _, count in ipairs { 0, 1, 2, 6, 7, 13, 128, 129, 1000 } do
  local list, numbers = {}, {}
  for i = 1, count do list[i], numbers[i] = { rank = math.random(9), arrival = i }, math.random(50) end
  table.sort(list, function(a, b) return a.rank < b.rank end)
  table.sort(numbers)
  for i = 2, count do
    local a, b = list[i - 1], list[i]
    assert(a.rank < b.rank or a.rank == b.rank and a.arrival < b.arrival, "the sort is stable")
    assert(numbers[i - 1] <= numbers[i])
  end

  table.sort(list, function() list[1] = nil return math.random(2) == 1 end)
  pcall(table.sort, list, error)
  local present = {}
  for _, item in ipairs(list) do present[item.arrival] = true end
  for i = 1, count do assert(present[i], "a bad comparator loses nothing") end
end
