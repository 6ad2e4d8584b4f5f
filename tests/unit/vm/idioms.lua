-- What Lua libraries commonly rely on.
-- luacheck: read globals opaque, globals string loaded, ignore 143

local function listeners_run_in_the_order_made()
  local log, listeners = {}, {}
  for i = 1, 50 do listeners[function() log[#log + 1] = i end] = true end
  for listener in pairs(listeners) do listener() end
  for i = 1, 50 do assert(log[i] == i) end
end
listeners_run_in_the_order_made()

local base = { children = setmetatable({}, { __mode = "k" }) }
for i = 1, 40 do base.children[{ number = i }] = true end
local count = 0
for child in next, base.children do
  count = count + 1
  assert(child.number == count)
  base.children[child] = nil
end
assert(count == 40 and next(base.children) == nil)

local names = {}
for _, name in pairs { [type] = "type", [math.abs] = "abs", [assert] = "assert" } do names[#names + 1] = name end
assert(table.concat(names, " ") == "assert type abs")
assert(select(2, pcall(pairs, { [opaque(1)] = 1, [opaque(2)] = 2 })):find "the engine's objects")

function string.trim(text) return text:match "^%s*(.-)%s*$" end
assert((" a b "):trim() == "a b" and ("x").absent == nil and load "return (' c '):trim()"() == "c")

assert(load "return 1 + 1"() == 2 and load "return ..."(7) == 7)
load "loaded = 5"()
assert(loaded == 5 and load("return loaded", "n", "t", { loaded = 6 })() == 6)
assert(not pcall(load("return loaded", "n", "t", nil)), "a nil environment is still one")
assert(select(2, load("x =", "=name")):find "^name:1: ")
assert(select(2, pcall(load("error 'e'", "@f.lua"))) == "f.lua:1: e")
assert(not load "\27Lua" and not load("return 1", "n", "b") and not load(error))
local pieces = { "return ", "4", "2" }
assert(load(function() return table.remove(pieces, 1) end)() == 42)
assert(load "local t = { [true] = 1 } return (function(a) return t[a < 2] end)(1)"() == 1)

assert(math.pow(2, 10) == 1024 and math.atan2(1, 1) == math.pi / 4 and math.log10(1000) == 3)
assert(math.ldexp(math.frexp(40)) == 40 and math.ldexp(1, 1 << 40) == math.huge)
assert(math.sinh(0) == 0 and math.cosh(0) == 1 and math.tanh(-1000) == -1 and math.cosh(710) < math.huge)

assert(("l"):packsize() == 8 and ("LT"):packsize() == 16 and ("!bl"):packsize() == 16 and #("s"):pack "a" == 9)
assert(("<l s1 s"):unpack(("<l s1 s"):pack(-1 << 40, "a", "b")) == -1 << 40)

local list = { 3, 1, 2, 1 }
table.sort(list, function(a, b) return a <= b end)
assert(table.concat(list) == "1123" and next({ a = 1, c = 3 }, "b") == "c")
