-- Makes small games at random, out of things that people write. Each folds all that it sees into state.sum.
local small_mods = {}

local PRELUDE = [[
local GUNS = { rail = {}, laser = {}, spread = { fire = function() return 3 end, shots = { 1, 2 } } }
local POINTS = { [GUNS.rail] = 10, [GUNS.laser] = 20, [{}] = 30 }
local ORDER = { GUNS.spread, GUNS.laser, {}, {} }
local Colour = { __index = { worth = 4 } }
local RED, BLUE = setmetatable({}, Colour), setmetatable({}, Colour)
local function box() local inner = {} return function() return inner end end
local first, second = box(), box()
SHARED = { {}, {} }
local early = require "early"
local loaded = load "local kept = {} return function() return kept end"()
local count, cache, held, letters = 0, {}, nil, ("abc"):rep(99):gmatch "."
local state = game.state { sum = 0, list = {}, set = { [GUNS.rail] = 1 }, nest = { a = {}, b = {}, c = {} } }
game.define("entity", "dot", { life = 0.7, data = { x = {}, y = {}, z = {} } })
game.define("entity", "bare", { life = 0.9 })
local function see(n) state.sum = (state.sum * 31 + (n == true and 1 or n or 0)) % 1000003 end
local function any(list) return list[math.random(#list)] end
local function thing(type) return any { game.first(type) or game.spawn(type), game.spawn(type) } end
local function rank(list)
  local set = {}
  for place, item in ipairs(list) do set[item] = place end
  for _, place in pairs(set) do see(place) end
end
game.on("ring", function(gift) see(POINTS[gift]) state.rung = gift end)
]]

local TABLES = {
  "GUNS.rail", "GUNS.laser", "GUNS.spread", "GUNS.spread.shots", "GUNS", "any(ORDER)", "any { RED, BLUE }", "first()",
  "second()", "any(SHARED)", "early", "early.parts[2]", "loaded()", "(next(POINTS, GUNS.laser))", "{}", "{ GUNS.rail }",
  'require("late").one', 'require("late").box()', 'require("later").own', 'game.definition("entity", "dot").data',
  "state.nest[any { 'a', 'b', 'c' }]", 'thing("dot").data[any { "x", "y", "z" }]', 'thing("bare").data', "$PLACE",
}
local PLACES = { "state.one", "state.two", "state.rung", "state.list[1]", "state.nest.a.it", 'thing("dot").data.it' }
local ORDINARY = {
  "$SLOT = $TABLE", "$SLOT = $TABLE", "state.set[$TABLE] = game.tick", "state.set[next(state.set) or 1] = nil",
  "table.insert(state.list, 1, $TABLE) state.list[5] = nil", "game.after(0.2, 'ring', $TABLE)", "see($PLACE == $TABLE)",
  "see(POINTS[$PLACE])", "see($PLACE.worth)", "see($PLACE.fire and 1)", "see(state.set[$TABLE])",
  "rank { $TABLE, $PLACE, $TABLE, $PLACE }", "rank(state.list)", "for _, n in pairs(state.set) do see(n) end",
  "rank { first, second, see, print, loaded, require('late').box, function() end }",
  "see(math.floor(1.1 ^ (game.tick / 7) * 1000))", "see(#tostring($PLACE))", "see(#('' .. 0 / 0))",
  "table.sort(state.list, function(a, b) return (POINTS[a] or 0) < (POINTS[b] or 0) end)",
}
local UNWISE = {
  "count = count + 1 see(count)", "see(count) count = game.tick % $NUMBER == 0 and 1 or 0", "see(letters():byte())",
  "see(held == $PLACE) held = $PLACE", "see(cache[1]) cache[1] = game.tick", "total = (total or 0) + 1 see(total)",
  "local it = $TABLE it.worth = (it.worth or 0) + 1 see(it.worth)", "see(require('since').tick)",
  "see(require('since').list == state.list)", "see(first().worth) setmetatable(first(), Colour)",
  "state.list[#state.list + 2] = {} see(#state.list)", "see(ORDER[1] == GUNS.spread) ORDER[1] = {}",
  "local bag = { 1, 2, 3, 4, a = 1, b = 2 } bag.a, bag[2] = nil bag.c, bag[6] = 1, 1 see(#bag)",
  "see(math.ticks) math.ticks = game.tick", "see(early.count())",
}

local function any(list) return list[math.random(#list)] end

local function expand(text)
  return (text:gsub("%$(%u+)", function(part)
    if part == "NUMBER" then return math.random(2, 40) end
    return part == "TABLE" and expand(any(TABLES)) or part == "SLOT" and any(PLACES) or "(" .. any(PLACES) .. " or RED)"
  end))
end

-- Returns the files, and whether the game does something that it should not.
function small_mods.make(seed)
  math.randomseed(seed)
  local lines, unwise_line = {}, math.random(24)
  for line = 1, 8 do
    local event = any { "start", "tick", "tick", "tick", "late" }
    local when = event == "start" and "true" or any { "true", "game.tick % $NUMBER == 0", "game.tick > $NUMBER" }
    lines[line] = expand(('game.on("%s", function() if %s then %s end end)'):format(event, when,
      any(line == unwise_line and UNWISE or ORDINARY)))
  end
  return {
    ["mod.lua"] = "return { id = 'g', kind = 'game' }",
    ["init.lua"] = PRELUDE .. table.concat(lines, "\n"),
    ["early.lua"] = "local n = 0 return { parts = { {}, {} }, count = function() n = n + 1 return n end }",
    ["late.lua"] = "local inner = {} return { one = {}, box = function() return inner end }",
    ["later.lua"] = "return { own = { require('late').one } }",
    ["since.lua"] = "return { tick = game.tick, list = game.state().list }",
  }, unwise_line <= #lines
end

return small_mods
