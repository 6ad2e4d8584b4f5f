local state = game.state { log = {} }

game.contact("shot", "ball", function(shot, ball)
  table.insert(state.log, ball.id)
  shot:destroy()
end)
game.contact("cup", "ball", function(_, _, hit)
  state.kept = { hit }
  table.insert(state.log, { first = hit.first, ny = math.floor(hit.ny + 0.5), deep = hit.depth > 0 })
end)
game.contact("ball", "ball", function(a, b)
  table.insert(state.log, a.id .. "-" .. b.id)
  if a:has "bouncy" then state.impulse = game.bounce(a, b) end
end)

test("a shot that crosses three balls in one tick hits the nearest", function(t)
  for _, x in ipairs { 300, 200, 250 } do game.spawn("ball", { x = x, y = 100 }) end
  game.spawn("shot", { x = 100, y = 100, vx = 60 * 300 })
  t.step()
  t.equal(state.log, { 2 })
end)

test("a ball at the left edge is hit at the right, and one in a corner at the opposite corner", function(t)
  game.spawn("ball", { x = 2, y = 300 })
  game.spawn("shot", { x = 795, y = 300 })
  game.spawn("ball", { x = 2, y = 2 })
  game.spawn("shot", { x = 795, y = 595 })
  t.step()
  t.equal(state.log, { 1, 3 })
end)

test("a pair is reported once a tick, in spawn order", function(t)
  for _ = 1, 3 do game.spawn("ball", { x = 100, y = 100 }) end
  t.step(2)
  t.equal(state.log, { "1-2", "1-3", "2-3", "1-2", "1-3", "2-3" })
end)

test("the hollow of a concave shape is empty, and the normal runs from the first tag to the second", function(t)
  local ball = game.spawn("ball", { x = 400, y = 300 })
  game.spawn("cup", { x = 400, y = 300 })
  t.step()
  t.equal(state.log, {})
  ball.y = 322
  t.step(2)
  t.equal(state.log, { { first = true, ny = -1, deep = true }, { first = false, ny = -1, deep = true } })
  t.fails(function() return state.kept[1].x end, "valid only in its contact handler")
  state.kept = nil
end)

test("a bounce conserves momentum and reports its impulse", function(t)
  local a = game.spawn("ball", { x = 100, y = 100, vx = 60, mass = 3, tags = { "bouncy" } })
  local b = game.spawn("ball", { x = 140.5, y = 100 })
  t.step(5)
  t.near(a.vx, 30)
  t.near(b.vx, 90)
  t.near(state.impulse, 90)
  t.equal(#state.log, 1)
end)
