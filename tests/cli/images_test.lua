-- Image files of each kind, drawn by the program and compared with what ImageMagick shows.
local h = require "harness"

local function sh(command) return h.status(h.shell(command), 0).out end

local SIDE, STEP, COLUMNS = 32, 40, 20
local ART = "-size 32x32 xc:none +antialias -fill gray50 -draw 'circle 16,16 16,4' -fill '#e81' "
  .. "-draw 'rectangle 3,9 20,14' -fill white -draw 'rectangle 14,18 30,23' "

local function showing(names)
  return h.game("g", ([[
    local draw, names = game.draw, { "%s" }
    game.field { width = 1280, height = 720 }
    for i, name in ipairs(names) do game.define("image", "i" .. i, { file = name, smooth = false }) end
    game.on("draw", function()
      draw.rect(0, 0, 1280, 720, { fill = "#004080" })
      for i = 1, #names do draw.image("i" .. i, 116 + %d * (i %% %d), 116 + %d * (i // %d)) end
    end)
  ]]):format(table.concat(names, '", "'), STEP, COLUMNS, STEP, COLUMNS))
end

-- Glow lightens a picture, so the file is compared with a plain copy that is drawn in its place.
local function assert_as_shown(names)
  local mod = showing(names)
  h.equal(h.ok("run", mod, "--ticks", 1, "--screenshot", "own.png").err, "")
  sh(('cd g && for f in %s; do convert $f -colorspace sRGB -strip PNG32:$f; done'):format(table.concat(names, " ")))
  h.ok("run", mod, "--ticks", 1, "--screenshot", "plain.png")
  local own, plain = sh "convert own.png -depth 8 rgb:-", sh "convert plain.png -depth 8 rgb:-"
  for i, name in ipairs(names) do
    local varied = false
    for y = 100 + STEP * (i // COLUMNS), 99 + STEP * (i // COLUMNS) + SIDE do
      local first = 3 * (1280 * y + 100 + STEP * (i % COLUMNS)) + 1
      for at = first, first + 3 * SIDE - 1 do
        assert(math.abs(own:byte(at) - plain:byte(at)) <= 2, name .. " differs")
        varied = varied or math.abs(own:byte(at) - own:byte(first + (at - first) % 3)) > 40
      end
    end
    assert(varied, name .. " was not drawn")
  end
end

local function crc(text)
  local sum = 0xffffffff
  for i = 1, #text do
    sum = sum ~ text:byte(i)
    for _ = 1, 8 do sum = sum >> 1 ~ (sum & 1) * 0xedb88320 end
  end
  return sum ~ 0xffffffff
end

local function chunk(name, data) return string.pack(">I4", #data) .. name .. data .. (">I4"):pack(crc(name .. data)) end

local function png_start(side, depth, kind)
  return "\x89PNG\r\n\x1a\n" .. chunk("IHDR", string.pack(">I4I4BBxxx", side, side, depth, kind))
end

local function stored_zlib(data)
  local low, high = 1, 0
  for i = 1, #data do
    low = (low + data:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return "\x78\1\1" .. string.pack("<I2I2", #data, #data ~ 0xffff) .. data .. string.pack(">I2I2", high, low)
end

local GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
local CHANNELS = { [GREY] = 1, [RGB] = 3, [PALETTE] = 1, [GREY_ALPHA] = 2, [RGBA] = 4 }

local function noise(size)
  return (("."):rep(size):gsub(".", function() return string.char(math.random(0, 255)) end))
end

-- Noise, with a band of the colour that `keyed` makes transparent.
local function png(kind, depth, keyed)
  local row_size, rows, extra = SIDE * depth * CHANNELS[kind] // 8, {}, ""
  for y = 1, SIDE do rows[y] = "\0" .. (y % 4 == 0 and ("\x55\xaa"):rep(row_size // 2) or noise(row_size)) end
  if kind == PALETTE then extra = chunk("PLTE", noise(3 << depth)) end
  if keyed then
    local key = string.pack(">I2", 0x55aa >> 16 - depth):rep(CHANNELS[kind])
    if kind == RGB and depth == 8 then key = "\0\x55\0\xaa\0\x55" end
    extra = extra .. chunk("tRNS", kind == PALETTE and noise(1 << depth) or key)
  end
  return png_start(SIDE, depth, kind) .. extra .. chunk("IDAT", stored_zlib(table.concat(rows))) .. chunk("IEND", "")
end

h.case("a PNG of each colour type and depth, with and without a transparent colour", function()
  math.randomseed(1)
  local names = {}
  for _, type in ipairs { { GREY, 1, 2, 4, 8, 16 }, { RGB, 8, 16 }, { PALETTE, 1, 2, 4, 8 }, { GREY_ALPHA, 8, 16 },
    { RGBA, 8, 16 } } do
    for i = 2, #type do
      for keyed = 0, type[1] < GREY_ALPHA and 1 or 0 do
        names[#names + 1] = ("type%d_depth%d_keyed%d.png"):format(type[1], type[i], keyed)
        h.write("g/" .. names[#names], png(type[1], type[i], keyed == 1))
      end
    end
  end
  assert_as_shown(names)
end)

h.case("PNG, JPEG and PPM as ImageMagick writes them", function()
  local names, flat = {}, "-background navy -flatten "
  sh "mkdir g"
  for name, how in pairs {
    ["keyed_grey.png"] = "-colorspace Gray", ["interlaced.png"] = "-interlace PNG",
    ["interlaced_deep.png"] = "-interlace PNG -define png:format=png64",
    ["baseline.jpg"] = flat, ["progressive.jpeg"] = flat .. "-interlace JPEG", ["grey.JPG"] = flat .. "-type Grayscale",
    ["inks.jpg"] = flat .. "-colorspace CMYK", ["coarse.jpg"] = flat .. "-sampling-factor 3x2",
    ["plain.ppm"] = flat .. "-depth 8", ["deep.ppm"] = flat .. "-depth 16", ["text.ppm"] = flat .. "-compress none",
  } do
    sh(("convert %s %s g/%s"):format(ART, how, name))
    names[#names + 1] = name
  end
  table.sort(names)
  assert_as_shown(names)
end)

h.case("a small file that claims much is refused, within 200 MB of memory", function()
  local cap = "ulimit -v 200000; "
  if h.shell(cap .. h.command "--version").status ~= 0 then cap = "export ASAN_OPTIONS=hard_rss_limit_mb=500; " end
  local baseline, progressive = sh("convert " .. ART .. "jpg:-"), sh("convert " .. ART .. "-interlace JPEG jpg:-")
  local function sized(side) return (baseline:gsub("(\xff\xc0...)....", "%1" .. (">I2I2"):pack(side, side), 1)) end
  local last_scan = progressive:match ".*(\xff\xda.*)\xff\xd9$"
  local too_large = "it is 20000 by 20000 pixels, and the limit is 8192 a side"
  for content, cause in pairs {
    [png_start(20000, 8, RGBA) .. chunk("IDAT", "")] = too_large,
    [png_start(20000, 8, RGBA)] = too_large,
    [sized(20000)] = too_large,
    ["P6 20000 20000 255 "] = too_large,
    [png_start(8192, 8, RGBA) .. chunk("IDAT", "")] = "cannot use g/a",
    [sized(8192)] = "cannot use g/a",
    [baseline:sub(1, -40)] = "Premature end",
    [progressive:sub(1, -3) .. last_scan:rep(100) .. "\xff\xd9"] = "the limit of 100 progressive scans",
  } do
    h.write("g/a", content)
    h.contains(h.status(h.shell(cap .. h.command("run", showing { "a" }, "--ticks", 1)), 1).err, cause)
  end
end)

h.finish()
