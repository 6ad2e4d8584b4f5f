local tune = game.tunables("monkey", {
  calls = { default = 150, min = 100, max = 200, integer = true },
  load_seed = { default = 1, integer = true },
  spare = { default = 1 },
})
local state = game.state { worked = {}, kept = {} }

game.about { players = 2 }
game.define("action", "thing", {})
game.define("event", "thing", {})
game.define("image", "thing", { file = "thing.ppm", transparent = "#000", frame_height = 1 })
game.define("rubble:font", "thing", { file = "thing.ttf" })
game.define("particles", "thing", {})
game.define("sound", "thing", {})
game.define("rubble:music", "thing", { layers = { thing = { pattern = "x" }, x = { pattern = "c4" } } })
game.define("entity", "thing", { tags = { "thing" }, radius = 30, life = 2, data = { n = 1 } })
game.rule("thing", function() end)

local NUMBERS = { 0, 1, 2, -1, 0.5, 3, 40, 300, 1e-300, 1e6, 1e15, -1e15, 1e300, math.maxinteger, math.mininteger,
  0 / 0, math.huge, -math.huge }
local WORDS = { "thing", "monkey:thing", "other", "entity", "sound", "image", "particles", "action", "kind", "rule",
  "tunable", "event", "tick", "monkey.calls", "#fff", "#12345678", "add", "bounce", "open", "number", "thing.ppm", "",
  ":", "a:b:c", "\0", "\xff\n%s%n", ("x"):rep(300), "center", "mono", "noise", "puff", "monkey.spare", "bytes",
  "rubble:music", "linear", "spring", "inverse_square", "vx", "alpha", "scale" }
local KEYS = { "x", "y", "vx", "vy", "angle", "spin", "drag", "mass", "scale", "time_scale", "restitution", "life",
  "radius", "polygon", "image", "mask", "swept", "solid", "fixed", "confined", "color", "colors", "fill", "line_width",
  "alpha", "blend", "layer", "tags", "width", "height", "size", "count", "speed", "edges", "default", "min", "max",
  "choices", "fields", "type", "file", "volume", "pitch", "frequency", "duration", "layers", "scores", "keys", "wrap",
  "view", "short_side", "zoom", "area", "player", "cut", "background", "plus", "times", "title", "winner", "ranked",
  "clip", "camera", "totals", "label", "step", "min_players", "draw_reach", "in_menus", "wrap_at", "font", "frame",
  "scale_x", "scale_y", "center", "pull", "swirl", "wind_x", "range", "falloff", "core", "ring", "grip", "spacing",
  "separation", "cohesion", "alignment", "min_speed", "max_speed", "face" }

local function pick(list) return list[math.random(#list)] end
local function number() return math.random(3) > 1 and game.random(-50, 800) or pick(NUMBERS) end
local function nothing() end

local function entity()
  if game.loading then return nil end
  local kept = state.kept[math.random(20)]
  return math.random(4) == 1 and kept or game.nearest("thing", { x = math.random(1280), y = math.random(720) })
end

local value
local MAKERS = {
  number = number,
  word = function() return math.random(2) == 1 and "thing" or pick(WORDS) end,
  share = function() return math.random() end,
  small = function() return math.random(2) end,
  entity = entity,
  boolean = function() return math.random(2) == 1 end,
  odd = function() return pick { game.none, game, nothing, tune, setmetatable({}, { __index = error }) } end,
  callback = function() return nothing end,
  points = function()
    local list = {}
    for i = 1, math.random(0, 12) do list[i] = number() end
    return list
  end,
  fields = function(depth)
    local fields = math.random(2) == 1 and { x = number(), y = number() } or {}
    for _ = 1, depth < 3 and math.random(0, 2) or 0 do fields[pick(KEYS)] = value(depth + 1) end
    return fields
  end,
  force = function()
    local force = math.random(2) == 1 and { center = entity(), range = number() } or { range = number() }
    for _ = 1, math.random(3) do force[KEYS[#KEYS - math.random(0, 15)]] = number() end
    return force
  end,
  field = function() return pick(KEYS) end,
}
local KINDS = { "number", "number", "number", "word", "word", "small", "entity", "boolean", "odd", "points", "fields" }

function value(depth, kind) return MAKERS[kind or pick(KINDS)](depth) end

-- Purely random arguments seldom get past the first check, so most calls follow a shape that some function takes.
local SHAPES = { "", "word", "word fields", "word fields", "word small", "word word", "word entity",
  "word entity number", "word entity number number", "entity entity", "entity fields", "entity word", "number word",
  "number", "number number", "number number number fields", "number number number number fields",
  "number number number number number fields",
  "points fields", "word number number fields", "fields callback", "word word fields", "word callback", "fields",
  "word word callback", "word word small", "small boolean", "boolean", "number number word", "word boolean",
  "callback", "word small fields", "share small", "word force", "word field number" }

local function arguments()
  local list = { n = 0 }
  for kind in pick(SHAPES):gmatch "%a+" do
    list.n = list.n + 1
    list[list.n] = value(1, math.random(8) > 1 and kind or nil)
  end
  return table.unpack(list, 1, list.n)
end

local FUNCTIONS = {}
for prefix, functions in pairs { ["game."] = game, ["draw."] = game.draw } do
  for name, call in pairs(functions) do
    if type(call) == "function" then FUNCTIONS[#FUNCTIONS + 1] = { name = prefix .. name, call = call } end
  end
end
for _, name in ipairs { "tag", "untag", "has", "destroy" } do
  FUNCTIONS[#FUNCTIONS + 1] = { name = "entity:" .. name, call = function(...) entity()[name](...) end }
end
FUNCTIONS[#FUNCTIONS + 1] = { name = "get", call = function() return entity()[pick(KEYS)], entity()[value(1)] end }
FUNCTIONS[#FUNCTIONS + 1] = { name = "set", call = function() entity()[pick(KEYS)] = value(1) end }

-- Left to chance, these would mostly keep what cannot be saved or take away what the game needs, and so end the run.
local REINED = {
  ["game.state"] = function(first) game.state(type(first) == "table" and {} or first) end,
  ["game.profile"] = function(first, options) game.profile(type(first) == "table" and { n = 1 } or first, options) end,
  ["game.scratch"] = function(make) game.scratch(type(make) == "function" and function() return {} end or make) end,
  ["game.modify"] = function(name, ...) game.modify(name == "thing" and "monkey.spare" or name, ...) end,
  ["game.read"] = function(path, form) game.read(path == "thing" and "thing.ppm" or path, form) end,
  ["game.after"] = function(seconds, event) game.after(seconds, event, entity()) end,
  ["game.remove"] = function(kind, name) game.remove(kind == "entity" and "sound" or kind, name) end,
}

local function rampage(calls, worked)
  for _ = 1, calls do
    local target = pick(FUNCTIONS)
    if pcall(REINED[target.name] or target.call, arguments()) then worked[target.name] = true end
  end
end

local function report()
  for name in pairs(state.worked) do print(name) end
end

game.on("tick", function()
  for _ = game.count "thing", 30 do
    state.kept[math.random(math.min(#state.kept + 1, 20))] = game.spawn("thing", { x = math.random(1280), vy = 200 })
  end
  rampage(tune.calls, state.worked)
end)
game.on("rubble:frozen", function()
  rampage(tune.calls // 10, state.worked)
  game.freeze(false)
  if game.tick % 100 == 0 then report() end
end)
game.contact("thing", "thing", function(a, b, hit)
  state.sum = hit.x + hit.y + hit.nx + hit.ny + hit.depth + game.bounce(a, b)
  assert(state.sum - state.sum == 0, "a contact is not finite")
end)
game.on("late", function()
  for e in game.each() do
    local sum = e.x + e.y + e.vx + e.vy + e.angle + e.radius
    assert(sum - sum == 0, "an entity is not finite")
  end
  if game.tick % 100 == 0 then report() end
end)
game.on("autopilot", function() rampage(tune.calls // 10, state.worked) end)
game.on("draw", function() rampage(tune.calls * 20, {}) end)

math.randomseed(tune.load_seed)
rampage(3000, {})
