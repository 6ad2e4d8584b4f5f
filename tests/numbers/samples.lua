-- The numbers that the topics work on.
local samples = {}

local function from_bits(bits) return (string.unpack("<d", string.pack("<i8", bits))) end

local infinity = math.huge
local nan = infinity - infinity -- Its sign is the processor's choice.

samples.EDGES = {
  0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 1.5, 2.5, 0.1, 1 / 3, 9.5, 99999.95, 1e-5, 1e14, 1e15, 1e23, 1e100, math.pi,
  from_bits(1), from_bits(0xfffffffffffff), from_bits(0x10000000000000), from_bits(0x7fefffffffffffff),
  from_bits(0x3fefffffffffffff), 2147483648.0, 9007199254740992.0, 9223372036854775808.0, -9223372036854775808.0,
  infinity, -infinity, nan, -nan, from_bits(0x7ff0000000000001),
  0, 1, -1, 2, -3, 255, 1 << 31, 1 << 32, (1 << 53) + 1, math.maxinteger, math.mininteger,
}

function samples.pick(list) return list[math.random(#list)] end

local KINDS = {
  function() return from_bits(math.random(0)) end,
  function() return from_bits(math.random(0) >> math.random(12, 63)) end, -- Subnormal.
  function() return (math.random() - 0.5) * 200 end,
  function() return math.random(-99999, 99999) / (1 << math.random(12)) end, -- Often a tie, when rounded.
  function() return math.random(0) // (1 << math.random(0, 62)) end,
  function() return samples.pick(samples.EDGES) end,
}

function samples.any() return samples.pick(KINDS)() end

-- `count` characters drawn from an alphabet.
function samples.text(alphabet, count)
  local letters = {}
  for i = 1, count do letters[i] = string.char(alphabet:byte(math.random(#alphabet))) end
  return table.concat(letters)
end

return samples
