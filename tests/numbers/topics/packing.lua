-- string.pack, unpack and packsize, whose sizes and alignments are natively the C compiler's.
local samples = require "samples"

local PREFIXES = { "", "<", ">", "=", "!", "!2", "<!4", ">!8", "!16", "!3" }
local NUMBERS = { "b", "B", "h", "H", "i", "I", "l", "L", "j", "J", "T", "f", "d", "n" }
for size = 1, 17 do
  table.insert(NUMBERS, "i" .. size)
  table.insert(NUMBERS, "I" .. size)
end
local TEXTS = { "s", "s1", "s2", "s4", "s8", "s16", "z", "c0", "c5", "c40" }

local function there_and_back(format, ...)
  local packed = string.pack(format, ...)
  return packed, string.unpack(format, packed)
end

local function bytes(count) return samples.text("\0\0\0\1\x7f\x80\xf0\xf8\xff\xff\xffa", count) end

local function past_32_bits(try)
  for _, format in ipairs { "c2147483639", "c2147483647", "c2147483648", "c4294967296", "c2000000000c2000000000" } do
    try("packsize", string.packsize, format)
  end
  for _, size in ipairs { 3, (1 << 32) + 3, -1 } do
    try("unpack", string.unpack, "<s", ("<jc3"):pack(size, "abc"))
    try("unpack", string.unpack, "b", "abcd", size)
    try("sub", string.sub, "abcd", size)
    try("byte", string.byte, "abcd", size)
  end
end

return function(try, x, round)
  local options = { table.unpack(TEXTS) }
  table.move(NUMBERS, 1, #NUMBERS, #TEXTS + 1, options)
  local index = (round - 1) % #options + 1
  for _, prefix in ipairs(PREFIXES) do
    local format = ("%sb%s x X%s"):format(prefix, options[index], samples.pick(NUMBERS))
    local value = TEXTS[index] and bytes(math.random(0, 6)) or math.random(0) // (1 << math.random(0, 62))
    try("packsize", string.packsize, format)
    try("pack", there_and_back, format, -1, value)
    try("unpack", string.unpack, format, bytes(40))
  end
  for _, format in ipairs { "<f", ">d", "n", "l", "L", "T" } do try("pack", there_and_back, format, x) end
  if round == 1 then past_32_bits(try) end
end
