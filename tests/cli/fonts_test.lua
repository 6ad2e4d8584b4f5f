-- A mod's own fonts.
local h = require "harness"
local tiny_font = require "cli.tiny_font"

local function game(script, font)
  h.write("g/f.ttf", font or tiny_font { kerning = "pairs" })
  return h.game("g", "local draw = game.draw; game.define('rubble:font', 'f', { file = 'f.ttf' })\n" .. script)
end

local function printed(...) return h.ok("run", "--ticks", 1, ...).out end

local function pixels_of(script, font)
  h.ok("run", game("game.on('draw', function() " .. script .. " end)", font), "--ticks", 1, "--screenshot", "shot.png")
  return h.status(h.shell "convert shot.png -depth 8 -channel G -separate gray:-", 0).out
end

-- Each run of solid pixels along a row or down a column, as "first-last".
local function runs(pixels, first, step, count)
  local line, found = {}, {}
  for i = 1, count do line[i] = pixels:byte(first + 1 + (i - 1) * step) > 240 and "#" or " " end
  for from, to in table.concat(line):gmatch "()#+()" do found[#found + 1] = (from - 1) .. "-" .. (to - 2) end
  return table.concat(found, " ")
end
local function row(pixels, y) return runs(pixels, y * 1280, 1, 1280) end
local function column(pixels, x) return runs(pixels, x, 1280, 720) end

h.case("each kind of file is measured in its own units, kerned, and drawn there", function()
  for _, options in ipairs {
    { kerning = "kern" }, { kerning = "pairs", map = "full" }, { kerning = "classes", map = "symbols" },
    { kerning = "pairs", cff = true }, { kerning = "classes", collection = true },
  } do
    local font = tiny_font(options)
    h.contains(printed(game([[
      local function width(text) return (draw.measure(text, { font = "f", size = 20 })) end
      print(width "H", width "A H", width "AV", width "VA", width "HV", width "AA", width "A\nV")]], font)),
      "30.0\t60.0\t35.0\t40.0\t50.0\t40.0\t20.0\n")
    local pixels = pixels_of([[
      draw.text("HAV", 100.3, 100.3, { font = "f", size = 20 })
      draw.text("HAV", 300, 300, { font = "f", size = 100 })]], font)
    h.equal(row(pixels, 102), "105-124 145-154")
    h.equal(row(pixels, 118), "105-124 130-154")
    h.equal(column(pixels, 110), "100-119")
    h.equal(row(pixels, 310), "325-424 525-574")
    h.equal(column(pixels, 460), "350-399")
  end
end)

h.case("text turns, mirrors, wraps and aligns", function()
  local pixels = pixels_of [[
    draw.text("HV", 100, 100, { font = "f", size = 40, angle = math.pi / 2 })
    draw.text("HV", 400, 100, { font = "f", size = 20, scale_x = -2 })
    draw.text("HH H", 600, 300, { font = "f", size = 20, wrap_at = 80, align = "right" })]]
  h.equal(column(pixels, 80), "110-149 160-179")
  h.equal(row(pixels, 115), "60-99 320-339 350-389")
  h.equal(row(pixels, 310), "545-564 575-594")
  h.equal(row(pixels, 340), "575-594")
end)

h.case("what it lacks comes from the built-in fonts", function()
  assert(pixels_of "draw.text('xж\\1', 9, 9, { font = 'f' })" == pixels_of "draw.text('xж\\1', 9, 9)")
  h.contains(printed(game([[
    print(draw.measure("H日\u{1f600}", { font = "f", size = 20 }))]], tiny_font { map = "full" })), "103.0\t20.0\n")
end)

h.case("a bare name is the calling mod's, and the built-in names and a mod's kind 'font' keep their meaning", function()
  game [[
    game.define("kind", "font", { fields = {} })
    game.define("font", "f")
    game.define("rubble:font", "mono", { file = "f.ttf" })
    game.on("start", function()
      for _, name in ipairs { "f", "other:f", "mono", "g:mono" } do
        print((draw.measure("H", { font = name, size = 20 })))
      end
    end)]]
  h.mod("other", { ["f.ttf"] = tiny_font { spacing = 250 }, ["init.lua"] = [[
    game.define("rubble:font", "f", { file = "f.ttf" })
    print((game.draw.measure("H", { font = "f", size = 20 })))]] })
  h.contains(printed("g", "other"), "40.0\n30.0\n40.0\n16.5\n30.0\n")
end)

h.case("a font may be patched or removed after it was measured", function()
  h.write("g/wide.ttf", tiny_font { spacing = 250 })
  h.contains(printed(game [[
    local function width() return (draw.measure("H", { font = "f", size = 20 })) end
    print(width())
    game.patch("rubble:font", "f", { file = "wide.ttf" })
    print(width())
    game.remove("rubble:font", "f")
    game.on("start", function() print(width() == draw.measure("H", { size = 20 })) end)]]), "30.0\n40.0\ntrue\n")
end)

h.case("a replay carries the font, and a save goes on with the new one", function()
  local mod = game [[
    local state = game.state { sum = 0 }
    game.on("tick", function()
      state.sum = state.sum + draw.measure("H", { font = "f", size = 20 })
      print(state.sum)
    end)]]
  h.ok("run", mod, "--ticks", 2, "--record", "replay", "--save", "save")
  h.write("g/f.ttf", tiny_font { spacing = 250 })
  h.contains(printed(mod, "--load", "save"), "100.0\n")
  h.status(h.shell "rm -r g", 0)
  h.ok("replay", "replay", "--verify")
end)

h.case("a file that is no font is refused, with its name and the cause", function()
  local whole = tiny_font {}
  for font, cause in pairs {
    [""] = "the file is empty",
    ["<html>"] = "it is not a TrueType or OpenType font",
    ["wOF2" .. whole] = "it is a WOFF",
    [whole:sub(1, 140)] = "it is damaged: its 'head' table is missing or cut short",
    [tiny_font { without = "glyf" }] = "it has no TrueType or CFF outlines",
    [tiny_font { without = "loca" }] = "it is damaged",
    [whole:gsub("\0\3\0\1\0\0\0\12", "\0\1\0\0\0\0\0\12")] = "it does not say which Unicode character",
    [whole .. ("\0"):rep(32 << 20)] = "it is larger than the limit of 32 MB",
  } do
    local result = h.fails("run", game("", font), "--ticks", 1)
    h.contains(result.err, "g/init.lua:1: font 'g:f' cannot use g/f.ttf: " .. cause)
  end
end)

h.case("a wrong name, too many fonts and too long a text are refused", function()
  for script, message in pairs {
    ["draw.measure('', { font = 'monno' })"] = "draw.measure: 'font': there is no font 'monno'; did you mean 'mono'?",
    ["game.define('rubble:font', 'title', { file = 'f.ttf' }); draw.measure('', { font = 'titel' })"] =
      "there is no rubble:font 'g:titel'; did you mean 'g:title'?",
    ["draw.measure('', { font = 3 })"] = "draw.measure: 'font' must be",
    ["for i = 1, 64 do game.define('rubble:font', 'f' .. i, { file = 'f.ttf' }) end"] =
      "too many fonts; the limit is 64",
    ["draw.measure(('H'):rep(65537), { font = 'f' })"] = "longer than the limit of 65536 bytes",
  } do
    h.contains(h.fails("run", game(script), "--ticks", 1).err, "g/init.lua:2: ", message)
  end
end)

h.case("a damaged font is refused or drawn, and never crashes", function()
  math.randomseed(14)
  for i = 1, 60 do
    local kerning = ({ "kern", "pairs", "classes" })[i % 3 + 1]
    local font = tiny_font { cff = i % 2 == 0, kerning = kerning, map = i % 5 == 0 and "full" }
    for _ = 1, i % 8 + 1 do
      local at = math.random(#font)
      font = font:sub(1, at - 1) .. string.char(math.random(2) == 1 and 255 or math.random(0, 255)) .. font:sub(at + 1)
    end
    h.write(("g/%d.ttf"):format(i), font)
  end
  local usable = tonumber(printed(game [[
    local usable = {}
    for i = 1, 60 do
      local name = game.define("rubble:font", "f" .. i, { file = i .. ".ttf" })
      if pcall(draw.measure, "", { font = name }) then
        usable[#usable + 1] = name
      else
        game.remove("rubble:font", name)
      end
    end
    print(#usable)
    game.on("draw", function()
      for i, name in ipairs(usable) do
        for _, size in ipairs { 12, 90 } do
          draw.text("AVH A\u{1f600}", 0, 9 * i, { font = name, size = size, wrap_at = 99 })
        end
      end
    end)]], "--screenshot", "shot.png"):match "%d+")
  assert(usable > 10 and usable < 60, usable)
end)

h.case("the font that other tests share is the one built here", function()
  assert(h.read(h.source .. "/tests/monkey/thing.ttf") == tiny_font { kerning = "classes" })
end)

h.finish()
