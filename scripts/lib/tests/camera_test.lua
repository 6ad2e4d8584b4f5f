local camera = require "camera"
local popups = require "popups"

game.field { width = 4000, height = 2000, view = { short_side = 720 }, edges = "bounce" }
game.about { players = 4 }

test("following eases toward where the target is going, and keeps inside the field", function(t)
  local target = { x = 2300, y = 100, vx = 100, vy = 0 }
  t.step()
  camera.follow(target, { lead = 1, zoom = 2 })
  t.ok(game.camera().x > 2000 and game.camera().x < 2100)
  for _ = 1, 200 do camera.follow(target, { lead = 1, zoom = 2 }) end
  t.near(game.camera().x, 2400, 0.01)
  t.near(game.camera().y, 180, 0.01)
  camera.follow(target, { cut = true, inside = false })
  t.near(game.camera().y, 100)
  t.fails(function() camera.follow(target, { camera = "other" }) end, "there is no camera 'other'")
end)

test("a split gives each player a part of the view of their own", function(t)
  camera.split(2)
  t.equal({ game.camera().area, game.camera(camera.of(2)).area }, { { 0, 0, 638, 720 }, { 642, 0, 638, 720 } })
  camera.split(3)
  t.equal(game.camera(camera.of(3)).area, { 0, 362, 638, 358 })
  camera.split(1)
  t.equal({ game.camera().area, game.camera(camera.of(2)) }, { { 0, 0, 1280, 720 } })
end)

test("a minimap holds the whole field", function(t)
  camera.minimap { size = 200, corner = "top right" }
  t.equal({ game.to_view(0, 0, camera.MAP) }, { 1064, 16 })
  t.equal({ game.to_view(4000, 2000, camera.MAP) }, { 1264, 116 })
end)

game.on("draw", function()
  assert(camera.arrow({ x = 0, y = 1000 }, { label = "FAR" }) ~= game.in_view(0, 1000))
  camera.frame(camera.MAP)
end)

test("a pop-up stays where it was earned, and rises up the screen", function(t)
  game.camera { x = 0, y = 1000, angle = math.pi / 2, zoom = 2 }
  popups.show { text = "100", x = 2, y = 1000 }
  local popup = game.first "lib:popup"
  local x, y = game.to_view(popup.x, popup.y)
  t.equal(popup.x, 2)
  t.step(10)
  t.near(game.to_view(popup.x, popup.y), x)
  t.ok(select(2, game.to_view(popup.x, popup.y)) < y - 5)
end)

test("several targets are kept in the picture, and the dead are left out", function(t)
  local gone = game.spawn("lib:popup", { x = 10, y = 10 })
  gone:destroy()
  camera.follow({ { x = 1000, y = 1000 }, gone, { x = 3260, y = 1000 } }, { cut = true })
  t.equal({ game.camera().x, game.camera().y, game.camera().zoom }, { 2130, 1000, 0.5 })
  camera.follow({}, { cut = true })
  t.equal(game.camera().x, 2130)
end)

test("a turned camera, a level and its map each keep to their bounds", function(t)
  camera.follow({ x = 0, y = 0 }, { angle = math.pi / 2, inside = true, cut = true })
  t.near(game.camera().x, 360)
  t.near(game.camera().y, 640)
  camera.follow({ x = 0, y = 0 }, { angle = 0, inside = { 1000, 500, 2000, 400 }, cut = true })
  t.near(game.camera().x, 1640)
  t.near(game.camera().y, 700)
  camera.minimap { bounds = { 1000, 500, 2000, 400 }, size = 200, corner = "top left" }
  t.equal({ game.to_view(3000, 900, camera.MAP) }, { 216, 56 })
end)

test("misspelt options are refused", function(t)
  t.fails(function() camera.follow(nil, { zom = 2 }) end, "camera.follow: 'zom' is not one of angle, camera")
  t.fails(function() camera.minimap { size = "big" } end, "'size' must be a number")
  t.fails(function() camera.minimap { corner = "bottom" } end, "'bottom' is no corner")
  t.equal(camera.arrow(nil), false)
end)
