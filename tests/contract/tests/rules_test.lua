local state = game.state { log = {} }
local function note(...) table.insert(state.log, table.concat({ ... }, " ")) end

local tune = game.tunables("probe", {
  range = { default = 200, min = 0, max = 800 },
  count = { default = 3, integer = true },
  lit = { default = false },
  mode = { default = "calm", choices = { "calm", "wild" } },
})
game.set("probe.count", 4)
game.on("tuned", function(name) note(name, tostring(game.get(name))) end)

game.rule("word", function(args) return args.stem, "second" end)
game.wrap("word", function(inner, args) return inner(args) .. "+inner" end)
game.wrap("word", function(inner, args) return inner(args) .. "+outer" end)
game.replace("word", function(args) return args.stem:upper() end)
game.rule("gone", function() error "ran" end)
game.remove("rule", "gone")
game.wrap("gone", function() error "ran" end)
game.rule("forever", function() game.call "forever" end)

game.on("ping", "first", function(...) note("first", select("#", ...)) end)
game.on("ping", "second", function() note "second" end)
game.on("ping", "third", function() note "third" end)
game.remove("rule", "second")
game.wrap("third", function(inner) note "before"; inner() end)
game.on("echo", function() game.emit "echo" end)
game.on("ring", function(what) note(game.tick, tostring(what)) end)

game.on("contract:wall", function() note "own wall" end)
game.on("wall", function() note "the engine's wall" end)

local _, name_came_last = pcall(game.on, "ping", print, "fourth")

game.define("kind", "spell", {
  fields = { cost = { type = "number", default = 5, min = 0 }, summons = { type = "entity" },
    extra = { type = "table" } },
})
game.define("spell", "bolt", { summons = "ball", extra = { a = 1, b = 2, list = { 1, 2, 3 } } })
game.define("spell", "dud", { cost = 1 })
game.patch("spell", "bolt", { extra = { a = game.none, c = 3, list = { 9 } } })
game.remove("spell", "dud")
game.define("entity", "ghost", {})
game.remove("entity", "ghost")
game.patch("entity", "cup", { radius = 5 })

game.on("autopilot", function(player)
  if player == 1 then game.press("fire", 0.5) end
  state.refused = not pcall(game.spawn, "ball")
end)

test("later wraps are outermost, and a replacement keeps them", function(t)
  t.equal(game.call("contract:word", { stem = "a" }), "A+inner+outer")
end)

test("a removed rule does nothing, wraps and all", function(t) t.equal(game.call "gone", nil) end)

test("handlers run in order, and a named one can be wrapped or removed", function(t)
  game.emit("ping", 1, nil, nil)
  t.equal(state.log, { "first 3", "before", "third" })
end)

test("a bare name of the engine's is the engine's, even when the mod has an event of that name", function(t)
  game.emit "contract:wall"
  t.equal(state.log, { "own wall" })
end)

test("a handler's name is refused after the handler, where it would be lost", function(t)
  t.ok(name_came_last:find "the handler's name goes before the handler")
end)

test("rules and events that lead back to themselves are stopped, and can be used afterwards", function(t)
  for _ = 1, 3 do
    t.fails(function() game.call "forever" end, "nested more than 64 deep at 'contract:forever'")
    t.fails(function() game.emit "echo" end, "nested more than 64 deep")
  end
  t.equal(game.call("word", { stem = "b" }), "B+inner+outer")
end)

test("timers fire by time and then in the order set, on the next tick at the soonest", function(t)
  game.after(0.05, "ring", "c")
  game.after(0, "ring", "a")
  game.after(0.05, "ring", "d")
  local timer = game.after(1.5, "ring", "e")
  t.step(30)
  t.equal(timer.left, 1)
  t.step(60)
  t.equal(state.log, { "1 a", "3 c", "3 d", "90 e" })
  t.equal(timer.left, 0)
end)

test("a timer is dropped when cancelled, or when its first argument is dead", function(t)
  local ball = game.spawn "ball"
  local timer = game.after(0.1, "ring", "cancelled")
  game.after(0.1, "ring", ball)
  timer:cancel()
  timer:cancel()
  ball:destroy()
  t.step(10)
  t.equal(state.log, {})
  t.fails(function() game.after(1, function() end) end, "takes an event's name")
  t.fails(function() game.after(1, "ring", print) end, "cannot keep")
end)

test("a tunable is current, typed and in range", function(t)
  t.equal({ tune.range, tune.count, tune.lit, tune.mode }, { 200, 4, false, "calm" })
  t.set("probe.mode", "wild")
  t.set("probe.range", 0.5)
  t.equal({ tune.range, tune.mode, state.log }, { 0.5, "wild", { "probe.mode wild", "probe.range 0.5" } })
  t.fails(function() t.set("probe.range", 801) end, "probe.range is out of range")
  t.fails(function() t.set("probe.count", 1.5) end, "whole number")
  t.fails(function() return tune.rnage end, "did you mean 'probe.range'?")
  t.fails(function() tune.range = 1 end, "cannot be assigned")
  local keys = {}
  for key in pairs(tune) do keys[#keys + 1] = key end
  t.equal(keys, { "count", "lit", "mode", "range" })
end)

test("a patch merges maps, replaces lists and deletes with game.none", function(t)
  t.equal(game.defined "spell", { "contract:bolt" })
  t.equal(game.definition("spell", "bolt"),
    { id = "contract:bolt", cost = 5, summons = "contract:ball", extra = { b = 2, c = 3, list = { 9 } } })
  t.equal(game.definition("spell", "dud"), nil)
  t.equal(game.spawn("cup").polygon, nil, "a patched shape takes the old one's place")
  t.fails(function() game.spawn "ghost" end, "was removed at contract/tests/rules_test.lua:")
end)

test("declaring in play is an error", function(t)
  for _, name in ipairs { "define", "patch", "remove", "rule", "wrap", "replace", "on", "contact", "tunables", "set",
    "field", "about", "state" } do
    t.fails(function() game[name] {} end, "only while loading")
  end
end)

test("input has its edges, and each player their own", function(t)
  t.restart { players = 2 }
  t.hold("fire", 2)
  t.step()
  t.equal({ game.input "fire", game.input("fire", 2), game.pressed("fire", 2), game.axis("fire", "back", 2) },
    { false, true, true, -1 })
  t.step()
  t.equal(game.pressed("fire", 2), false)
  t.release("fire", 2)
  t.aim(9000, 20)
  t.step()
  t.equal({ game.released("fire", 2), game.pointer() }, { true, 800, 20 })
end)

test("the autopilot presses actions, and cannot touch the world", function(t)
  t.autopilot()
  t.step()
  t.near(game.amount "fire", 0.5, 0.01)
  t.equal({ state.refused, game.count() }, { true, 0 })
end)

test("only the first finish counts", function(t)
  t.equal(game.over, false)
  game.finish { scores = { 10 } }
  t.step()
  t.equal(game.over, true)
  t.fails(function() game.finish { score = 1 } end, "did you mean 'scores'?")
end)
