-- Our library functions against Lua's own, on seeded random arguments.
-- luacheck: read globals stock
math.randomseed(1)
local random = math.random

local function pick(list) return list[random(#list)] end

local function join(pieces, most)
  local text = ""
  for _ = 1, random(0, most) do text = text .. pick(pieces) end
  return text
end

-- Failures count as equal whatever their wording, which varies between versions of Lua.
local function outcome(ok, ...)
  if not ok then return "failed" end
  local results = table.pack(...)
  for i = 1, results.n do results[i] = stock.string.format("%q", results[i]) end
  return stock.table.concat(results, " ")
end

local successes = 0
local function compare(use, library, name, ...)
  local ours, theirs = outcome(pcall(use, _G[library][name], ...)), outcome(pcall(use, stock[library][name], ...))
  if ours ~= theirs then
    error(("%s(%s) gives %s, not %s"):format(name, outcome(true, tostring((...)), select(2, ...)), ours, theirs))
  end
  if ours ~= "failed" and ours ~= "nil" then successes = successes + 1 end
end

local function call(f, ...) return f(...) end

local function all_matches(gmatch, ...)
  local found = {}
  for a, b in gmatch(...) do found[#found + 1] = outcome(true, a, b) end
  return stock.table.concat(found, ";")
end

local function with(replacement)
  return function(gsub, subject, pattern) return gsub(subject, pattern, replacement) end
end

local letters = { "a", "a", "a", "b", "b", "A", "1", " ", "(", ")", "]", "-", "^", "%", "\0", "\200" }
local items = {
  "a", "a", "b", ".", ".", "*", "*", "+", "-", "?", "(", ")", "()", "(a*)", "(.)", "(.-)", "%1", "%2", "%0", "^", "$",
  "%a", "%A", "%d", "%s", "%w", "%p", "%", "%%", "%(", "[", "]", "[^", "[ab]", "[^a]", "[a-z]", "[]]", "[%a-]", "[a-]",
  "[%]]", "%b()", "%baa", "%b", "%f[a]", "%f[^%w]", "%f", "\0", "\200",
}
local templates = { "x", "%0", "%1", "%2", "%%", "%", "\0" }
for _ = 1, 15000 do
  local subject, pattern, start = join(letters, 10), join(items, 5), random(4) == 1 and random(-12, 12) or nil
  compare(call, "string", "find", subject, pattern, start, random(8) == 1)
  compare(call, "string", "match", subject, pattern, start)
  compare(all_matches, "string", "gmatch", subject, pattern, start)
  compare(call, "string", "gsub", subject, pattern, join(templates, 2), start)
  compare(with(pick { { a = 1.5, b = false, A = {}, "first" }, function(a, b) return b or a ~= "a" and a end }),
    "string", "gsub", subject, pattern)
end
assert(successes > 30000, "too few patterns were well formed")

for code = 0, 255 do
  for class = 0, 255 do
    local subject, pattern = string.char(code), "[%" .. string.char(class) .. "]"
    assert(subject:find(pattern) == stock.string.find(subject, pattern), pattern)
  end
end
for _, count in ipairs { 32, 33, 199, 200 } do
  compare(call, "string", "find", ("a"):rep(count), ("a?"):rep(count))
  compare(call, "string", "find", ("a"):rep(count), ("(a)"):rep(count))
end

local function on_list(f, size, ...)
  local list = stock.table.move({ "a", 2, "c", 4.5, "e" }, 1, size, 1, {})
  local result = f(list, ...)
  return result ~= list and result, stock.table.unpack(list, -2, 14)
end
for _ = 1, 2000 do
  local size, a, b, c = random(0, 5), random(-2, 7), random(-2, 7), random(-2, 7)
  compare(on_list, "table", "insert", size, table.unpack({ a, b, c }, 1, random(0, 3)))
  compare(on_list, "table", "remove", size, table.unpack({ a }, 1, random(0, 1)))
  compare(on_list, "table", "move", size, a, b, c)
  compare(on_list, "table", "concat", size, table.unpack({ ",", a, b }, 1, random(0, 3)))
  compare(call, "string", "rep", join(letters, 3), a, join(letters, 2))
  compare(call, "string", "format", join({ "%s", "%5s", "%d", "%.2f", "%%", "%q", "%", "x" }, 3), a, b / 2, "c")
end

for _, name in ipairs { "sin", "cos", "tan", "asin", "acos", "atan", "exp", "log" } do
  for i = 1, 500 do
    local x = ({ 0, 1, -1, math.huge, -math.huge, 0 / 0 })[i] or (random() - 0.5) * pick { 1e-3, 2, 20, 1000 }
    local y = (name == "atan" or name == "log") and i % 2 == 0 and random() * 8 - 2 or nil
    local ours, theirs = math[name](x, y), stock.math[name](x, y)
    assert(tostring(ours) == tostring(theirs) or math.abs(ours - theirs) <= 1e-13 * math.abs(theirs), name .. " " .. x)
  end
end
for name, defined in pairs {
  sinh = function(x) return (stock.math.exp(x) - stock.math.exp(-x)) / 2 end,
  cosh = function(x) return (stock.math.exp(x) + stock.math.exp(-x)) / 2 end,
  tanh = function(x) return 1 - 2 / (stock.math.exp(2 * x) + 1) end,
} do
  for _ = 1, 500 do
    local x = (random() - 0.5) * pick { 3, 60 }
    assert(math.abs(math[name](x) - defined(x)) <= 1e-14 * math.max(1, math.abs(defined(x))), name .. " " .. x)
  end
end
for power = -20, 20 do
  assert(math.log(tonumber("1e" .. power), 10) == power and math.log(tonumber("0x1p" .. power), 2) == power)
end
