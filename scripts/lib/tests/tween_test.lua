local tween = require "tween"

local state = game.state { arrivals = 0 }
game.define("entity", "door", { solid = false })
game.on("arrived", function() state.arrivals = state.arrivals + 1 end)

test("it arrives exactly and on time, and says so once", function(t)
  local door = game.spawn("door", { x = 100, color = "#000000" })
  tween.to(door, 0.5, { x = 400, color = "#ff0000" }, { ease = "linear", delay = 0.25, event = "lib:arrived" })
  t.step(30)
  t.near(door.x, 250)
  t.ok(tween.is_running(door))
  t.step(15)
  t.equal({ door.x, door.color, state.arrivals, tween.is_running(door) }, { 400, "#ff0000", 1, false })
  t.step(5)
  t.equal(state.arrivals, 1)
end)

test("every ease goes from 0 to 1", function(t)
  for _, name in ipairs { "linear", "in", "out", "in_out", "back", "bounce", "elastic" } do
    t.near(tween.ease(name, 0), 0)
    t.near(tween.ease(name, 7), 1)
  end
  t.fails(function() tween.ease("fast", 0) end, "there is no ease 'fast'")
end)

test("a later tween takes over a field, and a delayed one follows on", function(t)
  state.box = { a = 0, b = 0 }
  tween.to(state.box, 1, { a = 60, b = 60 }, { ease = "linear" })
  tween.to(state.box, 1, { b = 0 }, { ease = "linear", delay = 1 })
  t.step(30)
  tween.to(state.box, 0, { a = -1 })
  t.step(60)
  t.equal(state.box.a, -1)
  t.near(state.box.b, 30)
  tween.cancel(state.box)
  t.step(5)
  t.near(state.box.b, 30)
end)

test("it waits while the game is frozen unless asked, and ends with its entity", function(t)
  local held, free = game.spawn "door", game.spawn "door"
  tween.to(held, 1, { x = 9 }, { event = "lib:arrived" })
  tween.to(free, 1, { x = 9, alpha = 0 }, { while_frozen = true, ease = "back" })
  game.freeze(true)
  t.step(60)
  t.equal({ held.x, free.x }, { 0, 9 })
  game.freeze(false)
  held:destroy()
  t.step(70)
  t.equal(state.arrivals, 0)
  t.fails(function() tween.to({}, 1, { x = 1 }) end, "'x' is nil")
  t.fails(function() tween.to(free, 1, { x = 1 }, { easing = "in" }) end, "'easing' is not one of")
end)

game.define("entity", "crosser", { confined = true })

test("an entity goes the short way across a seam", function(t)
  local entity = game.spawn("crosser", { x = game.width - 10, y = 100 })
  tween.to(entity, 1, { x = 30 }, { ease = "linear" })
  t.step(30)
  t.near(entity.x, 10)
  t.step(30)
  t.equal({ entity.x, entity.y }, { 30, 100 })
end)
