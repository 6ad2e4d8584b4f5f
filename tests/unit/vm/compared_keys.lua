-- Keys that are comparisons, in a table that is an upvalue. Left to itself, Lua before 5.4.8 gets these wrong.
local sign, bits = { [true] = 1, [false] = -1 }, { 4, 8 }
local function nothing() end

local function check(a, b)
  assert(sign[a < b] == 1 and sign[a > b] == -1 and sign[a <= b] == 1 and sign[a >= b] == -1)
  assert(sign[a == b] == -1 and sign[(a ~= b)] == 1 and sign[not (a < b and true)] == -1)
  assert(sign[bits[a] < bits[sign[a < b] + 1]] == 1 and bits[a << 1] == 8 and bits[a < b and 2 or 1] == 8)
  assert(sign[nothing(a < b)] == nil, "a key that is nil stays nil")
  assert(sign[ -- ] ' [[
    "]" < --[==[ ]] " ]==] 'a\'' ] == 1)
  sign[a > b] = 0
end
check(1, 2)
assert(sign[false] == 0)

assert(#"t[a < b]" == 8 and #'\'[a < b]' == 8 and #[[t[a < b] ]] == 9 and #[=[]] [a < b]]=] == 10, "text is untouched")
