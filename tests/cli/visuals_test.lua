local h = require "harness"

local WIDTH, HEIGHT = 1280, 720

-- Four pixels by four, of which only the left column is not black.
local BAR = "P3 4 4 255\n" .. ("255 0 0  0 0 0  0 0 0  0 0 0\n"):rep(4)

-- Every script starts with this, on its first line.
local PRELUDE = "local draw = game.draw; game.define('particles', 'spark', {}); "
  .. "game.define('entity', 'ball', { radius = 30 }); "

local function game(script) return h.game("g", PRELUDE .. script) end

-- Returns a function from a place to its colour's name: the channels that are bright, such as "rg", or "dark".
local function picture(script, ticks)
  h.ok("run", game(script), "--ticks", ticks or 1, "--screenshot", "shot.png")
  local pixels = h.status(h.shell "convert shot.png -depth 8 rgb:-", 0).out
  h.equal(#pixels, WIDTH * HEIGHT * 3)
  return function(x, y)
    local r, g, b = pixels:byte((y * WIDTH + x) * 3 + 1, (y * WIDTH + x) * 3 + 3)
    local name = (r > 150 and "r" or "") .. (g > 150 and "g" or "") .. (b > 150 and "b" or "")
    return name == "" and "dark" or name, r, g, b
  end, pixels
end

-- Runs each `{ code, message }` in an event, under pcall, and checks its error and that error's line.
local function refuses(event, calls, ...)
  local lines = { "local function try(f) print((select(2, pcall(f)))) end; game.on('" .. event .. "', function()" }
  for _, call in ipairs(calls) do lines[#lines + 1] = "try(function() " .. call[1] .. " end)" end
  local next_line = h.ok("run", game(table.concat(lines, "\n") .. "\nend)"), "--ticks", 1, ...).out:gmatch "[^\n]+"
  for i, call in ipairs(calls) do h.contains(next_line(), ("g/init.lua:%d: "):format(i + 1), table.unpack(call, 2)) end
end

h.case("a wrong drawing call names the field", function()
  refuses("draw", {
    { "draw.line(0, 0, 1)", "draw.line: 'y2' must be a number, not nil" },
    { "draw.line(0, 0, 1, 1, { colour = '#fff' })", "no field 'colour'; did you mean 'color'?" },
    { "draw.line(0, 0, 1, 1, { size = 3 })", "no field 'size'" },
    { "draw.line(0, 0, 1, 1, { ['x\\0'] = 3 })", "no field" },
    { "draw.line(0, 0, 1, 1, 7)", "draw.line: the style must be a table or a colour, not 7" },
    { "draw.line(0, 0, 1, 1, 'red')", "must be a colour such as" },
    { "draw.circle(0 / 0, 0, 1)", "draw.circle: 'x' must be a finite number, not NaN" },
    { "draw.circle(0, 0, -1)", "draw.circle: 'radius' must be at least 0" },
    { "draw.arc(0, 0, 1, 0, math.huge)", "draw.arc: 'to' must be a finite number" },
    { "draw.rect(0, 0, 1, 1, { alpha = 0 / 0 })", "draw.rect: 'alpha' must be a finite number" },
    { "draw.rect(0, 0, 1, 1, { blend = 'ad' })", "did you mean 'add'?" },
    { "draw.rect(0, 0, 1, 1, { layer = 0.5 })", "'layer' must be a whole number" },
    { "draw.rect(0, 0, 1, 1, { colors = { '#fff' } })", "a colour for each of the 4 points, but has 1" },
    { "draw.line(0, 0, 1, 1, { colors = { '#fff', 3 } })", "draw.line: 'colors': each item must be a colour" },
    { "draw.path { 0, 0, 1 }", "odd count" },
    { "draw.polygon { 0, 0, 1, 1 }", "at least 3 points" },
    { "draw.dots { 0, 1 / 0 }", "draw.dots: 'points' item 2 must be a finite number" },
    { "local t = {}; for i = 1, 140000 do t[i] = i end; draw.dots(t)", "the limit is 65536" },
    { "draw.text(nil, 0, 0)", "must be a string or a number, not nil" },
    { "draw.text(0 / 0, 0, 0)", "not NaN" },
    { "draw.text('a', 0, 0, { align = 'centre' })", "did you mean 'center'?" },
    { "draw.image('nothing', 0, 0)", "nothing" },
    { "draw.shape({})", "draw.shape", "entity" },
    { "draw.with({ color = '#fff' }, print)", "draw.with: the placing has no field 'color'" },
    { "draw.with({ clip = { 0, 0, 1 } }, print)", "draw.with: 'clip' must be { x, y, width, height }" },
    { "draw.circle(0, 0, 1, { scale_y = 0 / 0 })", "draw.circle: 'scale_y' must be a finite number" },
    { "draw.with({})", "'body' must be a function" },
    { "local function f() draw.with({}, f) end; f()", "nested more than 64 deep" },
    { "game.burst('spark', { x = 0, y = 0 })", "game.burst" },
    { "game.shake(1)", "game.shake" },
    { "game.flash('#fff')", "game.flash" },
  }, "--screenshot", "shot.png")
end)

h.case("a wrong effect fails the same whether or not anything is shown", function()
  local calls = {
    { "draw.line(0, 0, 1, 1)", "draw.line", "draw" },
    { "draw.with({}, print)", "draw.with" },
    { "game.burst('sparc', { x = 0, y = 0 })", "did you mean", "spark'?" },
    { "game.burst('spark')", "an entity, or a table with x and y" },
    { "game.burst('spark', { x = 0 })", "needs the field 'y'" },
    { "game.burst('spark', { x = 0, y = 0, cuont = 2 })", "did you mean 'count'?" },
    { "game.burst('spark', { x = 0, y = 0, vx = 1 / 0 })", "'vx' must be a finite number" },
    { "game.shatter(game.spawn 'ball', { life = { 1, -1 } })", "'life' item 2" },
    { "game.shatter {}", "game.shatter", "entity" },
    { "game.shake(-1)", "game.shake: 'strength' must be at least 0" },
    { "game.flash('white')", "game.flash: 'color' must be a colour" },
    { "game.flash('#fff', 0 / 0)", "game.flash: 'seconds' must be a finite number" },
  }
  refuses("tick", calls)
  refuses("tick", calls, "--screenshot", "shot.png")
end)

h.case("wrap_at narrows the measure, and is scaled with the text", function()
  local mod = game [[
    print(draw.measure("one two three", { font = "mono", size = 20, wrap_at = 120 }))
    print(draw.measure("one two three", { font = "mono", size = 20, wrap_at = 120, scale = 2 }))
    print(draw.measure("ab", { font = "mono", size = 20, wrap_at = 0 }))
    print(pcall(draw.measure, "ab", { wrap_at = -1 }))
  ]]
  h.contains(h.ok("run", mod, "--ticks", 1).out, "115.5\t54.0\n231.0\t108.0\n16.5\t54.0\n", "draw.measure: 'wrap_at'")
end)

h.case("loading may measure but not draw, and checks particle definitions", function()
  local mod = game "print(draw.measure(1234.0, { font = 'mono', size = 20 }))"
  h.contains(h.ok("run", mod, "--ticks", 1).out, "66.0\t20")
  for script, message in pairs {
    ["draw.rect(0, 0, 1, 1)"] = "draw.rect",
    ["game.shake(1)"] = "game.shake",
    ["game.define('particles', 'p', { shape = 'streek' })"] = "did you mean 'streak'?",
    ["game.define('particles', 'p', { colors = {} })"] = "'colors' needs at least one colour",
    ["game.patch('particles', 'spark', { colors = { '#fff', 'x' } })"] = "'colors': each item must be a colour",
  } do
    h.contains(h.fails("run", game("\n" .. script), "--ticks", 1).err, "g/init.lua:2: ", message)
  end
end)

h.case("a full frame is an error", function()
  local mod = game [[
    local text = ("."):rep(1000000)
    game.on("draw", function() while true do draw.text(text, 0, -99, { wrap = false }) end end)]]
  h.contains(h.fails("run", mod, "--ticks", 1, "--screenshot", "shot.png").err, "g/init.lua:2: draw.text: too much")
end)

h.case("an endless loop inside draw.with is stopped", function()
  local mod = game [[game.on("draw", function()
    while true do pcall(draw.with, {}, function() while true do end end) end
  end)]]
  h.contains(h.fails("run", mod, "--ticks", 1, "--screenshot", "shot.png").err, "g/init.lua:2: ")
end)

h.case("each figure lands where it was put", function()
  h.write("g/bar.ppm", BAR)
  local at = picture [[
    game.define("image", "bar", { file = "bar.ppm", transparent = "#000", smooth = false })
    game.on("draw", function()
      draw.line(10, 20, 90, 20, { color = "#f00", width = 4 })
      draw.line(10, 40, 90, 40, { 0, 1, 0, width = 4 })
      draw.polygon({ 0, 0, 60, 0, 60, 60, 30, 20, 0, 60 }, { x = 100, y = 100, fill = "#0f0" })
      draw.circle(300, 100, 20, { scale = 2, fill = "#00f", color = "#ff0", width = 4 })
      draw.arc(500, 100, 40, 0, math.pi / 2, { fill = true, color = "#f0f" })
      draw.rect(600, 100, 200, 40, { fill = true, colors = { "#f00", "#00f", "#00f", "#f00" } })
      draw.rect(900, 100, 80, 20, { fill = "#0ff", angle = math.pi / 2 })
      draw.dots({ 50, 300, 80, 300 }, { colors = { "#f00", "#00f" }, width = 8 })
      draw.image("bar", 300, 300, { scale = 20 })
      draw.rect(500, 300, 40, 40, { fill = "#f00", layer = 11 })
      draw.rect(500, 300, 80, 40, { fill = "#0f0" })
      draw.circle(0, 500, 20, { fill = "#fff" })
      draw.circle(0, 600, 20, { fill = "#fff", layer = 100 })
    end)]]
  for _, point in ipairs {
    { 50, 20, "r" }, { 50, 40, "g" }, { 130, 110, "g" }, { 130, 150, "dark" }, { 300, 100, "b" }, { 340, 100, "rg" },
    { 515, 115, "rb" }, { 485, 85, "dark" }, { 610, 120, "r" }, { 790, 120, "b" }, { 890, 170, "gb" },
    { 50, 300, "r" }, { 80, 300, "b" }, { 270, 300, "r" }, { 310, 300, "dark" }, { 520, 320, "r" }, { 560, 320, "g" },
    { 1270, 500, "rgb" }, { 5, 600, "rgb" }, { 1270, 600, "dark" },
  } do
    h.equal(("%d,%d %s"):format(point[1], point[2], at(point[1], point[2])), ("%d,%d %s"):format(table.unpack(point)))
  end
end)

h.case("draw.with nests, and an error caught inside it leaves the placing right", function()
  local at = picture [[
    local function square(color) draw.rect(-10, -10, 20, 20, { fill = color }) end
    game.on("draw", function()
      draw.with({ x = 100, y = 100, angle = math.pi / 2, scale = 2 }, function()
        for _ = 1, 100 do pcall(draw.with, { x = 200 }, draw.with, { alpha = 0 }, error, "stop") end
        square "#f00"
        draw.with({ x = 50 }, square, "#0f0")
      end)
      draw.rect(300, 300, 20, 20, { fill = "#00f" })
    end)]]
  h.equal(at(115, 115), "r")
  h.equal(at(100, 200), "g")
  h.equal(at(310, 310), "b")
  local mod = game "game.on('draw', function() draw.with({}, function()\nerror 'inside' end) end)"
  h.contains(h.fails("run", mod, "--ticks", 1, "--screenshot", "shot.png").err, "g/init.lua:2: inside")
end)

h.case("scale_x and scale_y stretch and mirror before turning, and nest", function()
  h.write("g/bar.ppm", BAR)
  local at = picture [[
    game.define("image", "bar", { file = "bar.ppm", transparent = "#000", smooth = false })
    game.on("draw", function()
      draw.image("bar", 100, 100, { scale = 10, scale_x = -2 })
      draw.circle(300, 100, 10, { scale_x = 6, scale_y = 2, angle = math.pi / 2, color = "#0f0", width = 4 })
      draw.with({ x = 500, y = 100, scale_x = 4 }, draw.rect, 0, 0, 40, 10, { angle = math.pi / 2, fill = "#00f" })
      draw.with({ x = 700, y = 100, scale_x = -2, scale_y = 3 }, function()
        draw.with({ clip = { 0, 0, 10, 10 } }, draw.circle, 0, 0, 99, { fill = "#f00" })
      end)
    end)
    local width, height = draw.measure("ab", { font = "mono", size = 20, scale = 2, scale_x = -3, scale_y = 0.5 })
    assert(width == 198 and height == 20)]]
  for _, point in ipairs {
    { 130, 115, "r" }, { 70, 100, "dark" }, { 130, 125, "dark" },
    { 300, 160, "g" }, { 300, 165, "dark" }, { 320, 100, "g" }, { 325, 100, "dark" }, { 360, 100, "dark" },
    { 465, 135, "b" }, { 465, 145, "dark" }, { 505, 105, "dark" },
    { 682, 128, "r" }, { 678, 128, "dark" }, { 682, 132, "dark" }, { 705, 105, "dark" },
  } do
    h.equal(("%d,%d %s"):format(point[1], point[2], at(point[1], point[2])), ("%d,%d %s"):format(table.unpack(point)))
  end
end)

h.case("entities show by their look, or through their type", function()
  h.write("g/bar.ppm", BAR)
  local at = picture [[
    game.define("image", "bar", { file = "bar.ppm", transparent = "#000", smooth = false })
    game.define("entity", "flag", { radius = 5, color = "#0f0", draw = function(entity)
      draw.rect(20, -5, 10, 10, { fill = "#f00" })
      draw.shape(entity, { fill = "#00f" })
    end })
    game.on("start", function()
      game.spawn("ball", { x = 100, y = 100, color = "#f00", line_width = 4 })
      game.spawn("ball", { x = 200, y = 100, fill = "#0f0", layer = 1 })
      game.spawn("ball", { x = 220, y = 100, fill = "#00f" })
      game.spawn("ball", { x = 400, y = 100, fill = "#fff", visible = false })
      game.spawn("ball", { x = 500, y = 100, fill = "#fff", alpha = 0.2 })
      game.spawn("ball", { x = 600, y = 100, radius = 2.5 })
      game.spawn("ball", { x = 700, y = 100, fill = "#fff" }):destroy()
      game.spawn("ball", { x = 800, y = 100, image = "bar", scale = 10, angle = math.pi })
      game.spawn("flag", { x = 100, y = 700, angle = math.pi / 2, scale = 2 })
    end)]]
  h.equal(at(130, 100) .. " " .. at(100, 100), "r dark")
  h.equal(at(210, 100) .. " " .. at(240, 100), "g b")
  h.equal(at(400, 100) .. " " .. at(500, 100) .. " " .. at(700, 100), "dark dark dark")
  assert(select(2, at(500, 100)) > 40)
  h.equal(at(600, 100), "rgb")
  h.equal(at(815, 100) .. " " .. at(785, 100), "r dark")
  h.equal(at(100, 700) .. " " .. at(100, 30), "b r")
end)

h.case("effects show, and then leave no trace", function()
  local script = [[
    game.patch("particles", "spark", { life = 0.5, speed = 0, size = 20, colors = { "#fff" } })
    game.on("start", function() game.spawn("ball", { x = 640, y = 360 }) end)
    game.on("tick", function() if game.tick == 1 then %s end end)]]
  local _, plain = picture(script:format "", 90)
  local calls = { "game.shatter(game.first 'g:ball')", "game.flash '#fff'",
    "game.burst('spark', { x = 100, y = 100, vx = 600, color = '#0f0' })" }
  for _, call in ipairs(calls) do
    local at, pixels = picture(script:format(call), 4)
    assert(pixels ~= plain, call .. " did not show")
    if call:find "burst" then h.equal(at(140, 100), "g") end
  end
  assert(select(2, picture(script:format(table.concat(calls, ";")), 90)) == plain)
end)

h.case("a burst takes its count, scale and layer", function()
  local at = picture [[
    game.patch("particles", "spark",
      { count = 0, speed = 0, size = 10, colors = { "#f00" }, blend = "alpha", layer = 5 })
    game.on("start", function()
      game.spawn("ball", { x = 100, y = 100, fill = "#00f" })
      game.burst("spark", { x = 100, y = 100, count = 1, scale = 3 })
      game.burst("spark", { x = 300, y = 100 })
    end)]]
  h.equal(at(110, 100) .. " " .. at(122, 100) .. " " .. at(300, 100), "r b dark")
end)

h.case("effects and drawing never change the game", function()
  local script = [[
    game.on("tick", function()
      local ball = game.spawn("ball", { x = game.random(0, 99), vx = math.random(99), life = 0.2 })
      %s
    end)
    game.on("draw", function() draw.circle(math.random(99), 0, 5) end)]]
  local plain = h.hash(game(script:format ""), "--seed", 1, "--ticks", 30)
  local mod = game(script:format "game.burst('spark', ball); game.shatter(ball); game.shake(5); game.flash '#fff'")
  h.equal(h.hash(mod, "--seed", 1, "--ticks", 30), plain)
  h.equal(h.hash(mod, "--seed", 1, "--ticks", 30, "--screenshot", "shot.png"), plain)
end)

h.case("removed particles and images do nothing", function()
  h.write("g/bar.ppm", BAR)
  local _, pixels = picture [[
    game.define("image", "gone", { file = "bar.ppm" })
    game.remove("image", "gone")
    game.remove("particles", "spark")
    game.on("tick", function() game.burst("spark", { x = 50, y = 50 }) end)
    game.on("draw", function() draw.image("gone", 50, 50) end)]]
  assert(not pixels:find "[^\0]")
end)

h.case("a mask collides by its opaque pixels, with no window", function()
  h.write("g/bar.ppm", BAR)
  local mod = game [[
    game.define("image", "bar", { file = "bar.ppm", transparent = "#000" })
    game.define("entity", "post", { image = "bar", mask = true, x = 100, y = 100, scale = 10 })
    game.on("start", function()
      local post = game.spawn "post"
      for x = 85, 115, 30 do print(game.touching(post, game.spawn("ball", { x = x, y = 100, radius = 2 }))) end
    end)]]
  h.contains(h.ok("run", mod, "--ticks", 1).out, "true\nfalse\n")
end)

h.case("every kind of PNG loads without a word, whatever else it carries", function()
  local script = {}
  for i, kind in ipairs { "PNG8:", "PNG24:", "PNG32:", "PNG64:", "-interlace PNG PNG32:", "-colorspace Gray PNG:" } do
    h.status(h.shell(("convert -size 8x8 xc:none -fill white -draw 'rectangle 0,0 3,7' %sin.png"):format(kind)), 0)
    local png = h.read "in.png"
    h.write(("g/%d.png"):format(i), png:sub(1, 33) .. string.pack(">I4c4c4I4", 4, "iCCP", "junk", 0) .. png:sub(34))
    script[i] = ("game.define('image', 'i%d', { file = '%d.png' })"):format(i, i)
  end
  script[#script + 1] = [[game.on("draw", function()
    draw.rect(0, 0, 700, 200, { fill = "#00f" })
    for i = 1, 6 do draw.image("i" .. i, 100 * i, 100, { scale = 10 }) end
  end)]]
  local at = picture(table.concat(script, "\n"))
  for i = 1, 6 do h.equal(i .. " " .. at(100 * i - 20, 100) .. " " .. at(100 * i + 20, 100), i .. " rgb b") end
  h.equal(h.ok("run", "./g", "--ticks", 1).err, "")
end)

h.case("an image that cannot be used names the file and the cause", function()
  local mod = game "\ngame.define('image', 'art', { file = 'art/rock.png' })"
  h.write("g/art/rocks.png", BAR)
  h.contains(h.fails("run", mod, "--ticks", 1).err, "g/init.lua:2: ", "art/rock.png", "art/rocks.png")
  h.status(h.shell "convert -size 64x64 gradient: whole.png", 0)
  for content, cause in pairs {
    [""] = "the file is empty",
    ["\xff\xd8\xff\xe0"] = "the JPEG is damaged",
    ["P6 20000 20000 255 "] = "the limit is 8192 a side",
    [h.read("whole.png"):sub(1, 150)] = "the PNG is damaged or cut short",
  } do
    h.write("g/art/rock.png", content)
    h.contains(h.fails("run", mod, "--ticks", 1).err, "g/init.lua:2: ", "g/art/rock.png", cause)
  end
end)

h.case("too many pixels in all are refused before any is decoded", function()
  local header = string.pack(">I4c4I4I4c5I4", 13, "IHDR", 8192, 8192, "\8\6", 0x72aaca59)
  h.write("g/huge.png", "\x89PNG\r\n\x1a\n" .. header .. "\0\0\0\0IDAT")
  local mod = game "game.define('image', 'a', { file = 'huge.png' })\ngame.define('image', 'b', { file = 'huge.png' })"
  h.contains(h.fails("run", mod, "--ticks", 1).err, "g/init.lua:2: ", "the limit for all together is 100000000")
end)

h.finish()
