-- Random choices.

---@class lib.choose
local choose = {}

---True with this probability, 0 to 1.
---@param probability number
---@return boolean
function choose.chance(probability)
  return math.random() < probability
end

---1 or -1.
---@return integer
function choose.sign()
  return math.random(0, 1) * 2 - 1
end

---Any item of a list; nil if it is empty.
---@generic T
---@param list T[]
---@return T?
function choose.any(list)
  if #list > 0 then return list[math.random(#list)] end
end

---One item, each as likely as its `weight`; nil if none has any.
---@param list table[]
---@return table?
function choose.weighted(list)
  local total, chosen = 0, nil
  for _, item in ipairs(list) do
    total = total + item.weight
    if math.random() * total < item.weight then chosen = item end
  end
  return chosen
end

---The definitions of a kind, in the order declared.
---@param kind string
---@param accept? fun(definition: table): any Leaves out those for which this is false.
---@return table[]
function choose.definitions(kind, accept)
  local found = {}
  for _, name in ipairs(game.defined(kind)) do
    local definition = game.definition(kind, name)
    if definition and (not accept or accept(definition)) then found[#found + 1] = definition end
  end
  return found
end

---A number from 0 up to 1 that depends only on the two whole numbers given. It draws nothing from the game's stream.
---@param seed integer
---@param index integer
---@return number
function choose.seeded(seed, index)
  -- SplitMix64's finaliser.
  local bits = seed * 0x2545F4914F6CDD1D + index * 0x9E3779B97F4A7C15
  bits = (bits ~ bits >> 30) * 0xBF58476D1CE4E5B9
  bits = (bits ~ bits >> 27) * 0x94D049BB133111EB
  return ((bits ~ bits >> 31) >> 11) / (1 << 53)
end

return choose
