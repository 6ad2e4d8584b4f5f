-- Fields larger than the view.
local h = require "harness"

local WORLD = [[
game.field { width = 6000, height = 2400, view = { short_side = 720 }, edges = "%s" }
game.about { players = 2 }
game.define("entity", "dot", { radius = 20, fill = "#00ff00", line_width = 0 })
]]

local function passes(edges, tests)
  h.game("g", WORLD:format(edges))
  h.write("g/tests/a_test.lua", tests)
  h.contains(h.ok("test", "./g").out, ", 0 failed")
end

-- The colours at these pixels of the last frame, as "r,g,b".
local function pixels(edges, init, ...)
  h.ok("run", h.game("g", WORLD:format(edges) .. init), "--ticks", 3, "--screenshot", "shot.png")
  local colors = {}
  for i, at in ipairs { ... } do
    local text = h.shell(("convert shot.png -crop 1x1+%d+%d -depth 8 rgb:-"):format(at[1], at[2])).out
    local red, green, blue = text:byte(1, 3)
    colors[i] = ("%d,%d,%d"):format(red // 128, green // 128, blue // 128)
  end
  return table.concat(colors, " ")
end

h.case("the view follows the window, and without one it is the field", function()
  passes("wrap", [[
    local resized = game.state { count = 0 }
    game.on("resized", function() resized.count = resized.count + 1 end)
    test("sizes", function(t)
      t.equal({ game.width, game.height, game.view_width, game.view_height }, { 6000, 2400, 1280, 720 })
      t.equal(game.camera(), { x = 3000, y = 1200, zoom = 1, angle = 0, area = { 0, 0, 1280, 720 } })
      t.resize(600, 900)
      t.step(2)
      t.equal({ game.width, game.view_width, game.view_height, resized.count }, { 6000, 720, 1080, 1 })
    end)]])
  local plain = h.game("plain", [[game.field { width = 800, height = 600 }
    game.on("start", function() print(game.view_width, game.view_height, game.to_view(-5, 900)) end)]])
  h.equal(h.ok("run", plain, "--ticks", 0).out, "800\t600\t-5.0\t900.0\n")
end)

h.case("going to the view and back gives the same place, for any camera", function()
  for _, edges in ipairs { "wrap", "open" } do
    passes(edges, [[
      test("by hand", function(t)
        game.camera { x = 1000, y = 500, zoom = 2, angle = math.pi / 2 }
        local x, y = game.to_view(1000, 600)
        t.near(x, 840)
        t.near(y, 360)
      end)
      test("at random", function(t)
        for _ = 1, 300 do
          game.camera { x = game.random(0, 6000), y = game.random(0, 2400), zoom = game.random(0.7, 9),
            angle = game.random(-9, 9) }
          local x, y = game.random(1, 1279), game.random(1, 719)
          local field_x, field_y = game.to_field(x, y)
          local view_x, view_y = game.to_view(field_x, field_y)
          t.near(view_x, x)
          t.near(view_y, y)
          t.ok(game.in_view(field_x, field_y))
          t.ok(not game.in_view(game.to_field(-9, y)))
          local left, top, right, bottom = game.view_bounds()
          local dx, dy = game.offset(game.camera(), { x = field_x, y = field_y })
          t.ok(math.abs(dx) <= (right - left) / 2 and math.abs(dy) <= (bottom - top) / 2)
        end
      end)]])
  end
end)

h.case("a pointer that stays still follows the camera, and each player's goes through their own", function()
  passes("open", [[
    test("pointers", function(t)
      t.restart { players = 2 }
      game.camera("second", { x = 100, y = 100, area = { 640, 0, 640, 720 }, player = 2 })
      t.aim(3100, 1200)
      t.aim(150, 100, 2)
      t.step()
      t.equal({ game.pointer() }, { 3100, 1200 })
      t.equal({ game.view_pointer(2) }, { 1010, 360 })
      game.camera { x = 4000, zoom = 2 }
      t.equal({ game.pointer(1) }, { 4050, 1200 })
      t.equal({ game.pointer(2) }, { 150, 100 })
      t.equal({ game:pointer() }, { 4050, 1200 })
    end)]])
end)

h.case("entities, particles and drawing go through the camera and across the seam; the HUD does not", function()
  h.equal(pixels("wrap", [[
    game.define("particles", "spark", { count = 1, speed = 0, size = 30, colors = { "#ff0000" }, life = 9 })
    game.on("start", function()
      game.camera { x = 5990, y = 10, zoom = 2 }
      game.spawn("dot", { x = 90, y = 10 })
      game.burst("spark", { x = 5990, y = 2310 })
    end)
    game.on("draw", function()
      game.draw.rect(5880, 0, 20, 20, { fill = "#0000ff" })
      game.draw.rect(0, 0, 50, 50, { fill = "#ffff00", layer = 100 })
      game.draw.rect(100, 0, 50, 50, { fill = "#00ffff", layer = -5, camera = false })
    end)]], { 840, 360 }, { 640, 160 }, { 440, 360 }, { 20, 20 }, { 120, 20 }, { 640, 360 }),
    "0,1,0 1,0,0 0,0,1 1,1,0 0,1,1 0,0,0")
end)

h.case("a second camera shows its layers in its area, and a clip cuts what is drawn", function()
  h.equal(pixels("open", [[
    game.on("start", function()
      game.camera("map", { x = 100, y = 100, area = { 1000, 500, 200, 200 }, layers = { 0, 5 },
        background = "#ff0000" })
      game.spawn("dot", { x = 100, y = 100 })
      game.spawn("dot", { x = 160, y = 100, layer = 6 })
      game.spawn("dot", { x = 100, y = -5 })
    end)
    game.on("draw", function()
      game.draw.with({ clip = { 3000, 1200, 50, 50 } }, game.draw.circle, 3000, 1200, 200, { fill = "#0000ff" })
    end)]], { 1100, 600 }, { 1160, 600 }, { 1100, 505 }, { 1100, 490 }, { 660, 380 }, { 620, 380 }),
    "0,1,0 1,0,0 0,1,0 0,0,0 0,0,1 0,0,0")
end)

h.case("what is out of view is not drawn, in Lua either", function()
  local game = h.game("g", WORLD:format "wrap" .. [[
    local function tell(entity) print(entity.data.name) end
    game.define("entity", "small", { radius = 10, draw = tell })
    game.define("entity", "aura", { radius = 10, draw = tell, draw_reach = 900 })
    game.on("start", function()
      game.camera { x = 100, y = 1200 }
      for name, x in pairs { near = 800, far = 1500, seam = 5600, mapped = 3000 } do
        game.spawn("small", { x = x, y = 1200, data = { name = name } })
      end
      game.spawn("aura", { x = 1500, y = 1200, data = { name = "aura" } })
      game.camera("map", { x = 3000, area = { 0, 0, 100, 100 } })
    end)]])
  h.equal(h.ok("run", game, "--ticks", 1, "--screenshot", "shot.png").out, "mapped\nnear\nseam\naura\n")
end)

h.case("mistakes are explained", function()
  passes("open", [[
    test("mistakes", function(t)
      t.fails(function() game.camera { zoom = 0 } end, "'zoom'")
      t.fails(function() game.camera { zom = 1 } end, "did you mean 'zoom'?")
      t.fails(function() game.camera { area = { 0, 0, 0, 5 } } end, "at least 1 wide")
      game.camera("map", {})
      t.fails(function() game.to_view(0, 0, "mapp") end, "did you mean 'map'?")
      for i = 3, 8 do game.camera("c" .. i, {}) end
      t.fails(function() game.camera("ninth", {}) end, "the limit is 8")
      game.camera("map", false)
      t.equal(game.camera "map", nil)
      t.ok(game.camera "c8")
    end)]])
  h.contains(h.fails("run", h.game("bad", "game.field { view = { width = 5 } }"), "--ticks", 1).err,
    "bad/init.lua:1: game.field: 'view' needs both")
end)

h.case("the default game plays on a large field with a camera", function()
  local mod = h.mod("wide", [[
    local camera = require "lib:camera"
    game.field { width = 3000, height = 2000, view = { short_side = 720 } }
    game.on("start", function() camera.minimap() end)
    game.on("late", function() camera.follow(game.first "ship", { lead = 0.3 }) end)]])
  h.contains(h.ok("check", mod, "--ticks", 400).out, "Nothing wrong")
end)

h.finish()
