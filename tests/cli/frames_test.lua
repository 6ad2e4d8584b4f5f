-- Images that are cut into frames.
local h = require "harness"

local COLORS = { "\255\0\0", "\0\255\0", "\0\0\255", "\255\255\0", "\0\255\255", "\255\0\255" }

-- Three frames by two, each of one colour and 4 by 2 pixels.
local function sheet()
  local pixels = {}
  for y = 0, 3 do
    for x = 0, 11 do pixels[#pixels + 1] = COLORS[y // 2 * 3 + x // 4 + 1] end
  end
  return "P6 12 4 255\n" .. table.concat(pixels)
end

local function game(script)
  h.write("g/sheet.ppm", sheet())
  h.write("g/first.ppm", "P6 4 2 255\n" .. COLORS[1]:rep(8))
  return h.game("g", "local draw = game.draw; "
    .. "game.define('image', 'sheet', { file = 'sheet.ppm', frame_width = 4, frame_height = 2 })\n" .. script)
end

local function pixels_of(script, ticks)
  h.ok("run", game(script), "--seed", 1, "--ticks", ticks or 1, "--screenshot", "shot.png")
  return h.status(h.shell "convert shot.png -depth 8 rgb:-", 0).out
end

h.case("each frame looks as it would from a file of its own, however it is scaled and turned", function()
  for i, color in ipairs(COLORS) do h.write("g/" .. i .. ".ppm", "P6 4 2 255\n" .. color:rep(8)) end
  local script = [[
    for i = 1, 6 do game.define("image", "own" .. i, { file = i .. ".ppm" }) end
    game.on("draw", function()
      for i = 1, 6 do
        for row, scale in ipairs { 0.4, 1, 1.3, 25 } do
          local style = { scale = scale, angle = i // 4 * 0.7, scale_x = i %% 2 * 2 - 1 }
          %s
        end
      end
    end)]]
  local cut = pixels_of(script:format "style.frame = i; draw.image('sheet', i * 150, row * 150, style)")
  assert(cut == pixels_of(script:format "draw.image('own' .. i, i * 150, row * 150, style)"))
  for _, color in ipairs(COLORS) do assert(cut:find(color:rep(20), 1, true)) end
end)

h.case("an entity shows, collides and shatters as the first frame, and its type may draw another", function()
  local script = [[
    game.define("image", "first", { file = "first.ppm" })
    game.define("entity", "thing", { image = "%s", mask = true, scale = 10, y = 100 })
    game.contact("g:thing", "g:thing", function(a, b) print(game.tick, a.x, b.x) end)
    game.on("start", function()
      game.shatter(game.spawn("thing", { x = 100 }))
      game.spawn("thing", { x = 160, vx = -120 })
    end)]]
  local cut = h.ok("run", game(script:format "sheet"), "--ticks", 12).out
  h.equal(cut:match "^.*%.0\n", h.ok("run", game(script:format "first"), "--ticks", 12).out:match "^.*%.0\n")
  h.contains(cut, "138.0")
  h.lacks(cut, "142.0")
  assert(pixels_of(script:format "sheet", 12) == pixels_of(script:format "first", 12))
  local animated = pixels_of [[
    game.define("entity", "thing", { image = "sheet", scale = 10, draw = function(e) draw.shape(e, { frame = 5 }) end })
    game.on("start", function() game.spawn("thing", { x = 100, y = 100 }) end)]]
  h.equal(animated:sub((100 * 1280 + 100) * 3 + 1, (100 * 1280 + 101) * 3), COLORS[5])
end)

h.case("game.image_size gives one frame's size and their number, while loading and after", function()
  local mod = game [[
    game.define("image", "whole", { file = "sheet.ppm" })
    game.define("image", "row", { file = "sheet.ppm", frame_width = 3 })
    game.define("image", "gone", { file = "sheet.ppm" })
    game.remove("image", "gone")
    local function show()
      local all = {}
      for i, name in ipairs { "sheet", "whole", "g:row", "gone" } do
        all[i] = table.concat({ game.image_size(name) }, " ")
      end
      print(table.concat(all, ", "))
    end
    show()
    game.patch("image", "sheet", { frame_count = 5 })
    game.on("start", show)]]
  h.contains(h.ok("run", mod, "--ticks", 1).out, "4 2 6, 12 4 1, 3 4 4, 0 0 0\n4 2 5, 12 4 1, 3 4 4, 0 0 0\n")
end)

h.case("a grid that does not fit, or a frame that is not there, is refused with its line", function()
  for script, message in pairs {
    ["game.patch('image', 'sheet', { frame_width = 5 })"] =
      "image 'g:sheet' cannot use g/sheet.ppm: 'frame_width' is 5, which does not divide its 12 pixels",
    ["game.patch('image', 'sheet', { frame_height = 8 })"] = "'frame_height' is 8, which does not divide its 4",
    ["game.patch('image', 'sheet', { frame_height = 0 })"] = "'frame_height' must be",
    ["game.patch('image', 'sheet', { frame_count = 7 })"] = "'frame_count' is 7, but it has room for 6 of 4 by 2",
    ["game.image_size 'shet'"] = "game.image_size: there is no image 'g:shet'; did you mean 'g:sheet'?",
    ["game.define('image', 'x', { file = 'init.lua' }); game.image_size 'x'"] = "g/init.lua: it is not a PNG",
    ["game.on('draw', function() draw.image('sheet', 0, 0, { frame = 7 }) end)"] =
      "draw.image: 'frame' must be from 1 to 6 for the image 'g:sheet', not 7",
    ["game.on('draw', function() draw.image('sheet', 0, 0, { frame = 1.5 }) end)"] = "'frame' must be a whole number",
    ["game.define('entity', 'e', { image = 'sheet', draw = function(e) draw.shape(e, { frame = 0 }) end }); "
      .. "game.on('start', function() game.spawn 'e' end)"] = "draw.shape: 'frame' must be from 1 to 6",
  } do
    h.contains(h.fails("run", game(script), "--ticks", 1, "--screenshot", "shot.png").err, "g/init.lua:2: ", message)
  end
end)

h.finish()
