-- The tuning panel, console, inspector, error screen and time bar, in a real window of 1280 x 720.
local desktop = require "window.desktop"
local h = require "harness"
local tiny = require "window.tiny"

local TRACK_LEFT, TRACK_RIGHT, TRACK_Y = 132, 1098, 668
local REPORTS = [[
game.on("tuned", function(name) print(name .. " = " .. tostring(game.get(name)) .. ";") end)
game.on("tick", function() if game.tick % 10 == 0 then print("tick " .. game.tick .. ";") end end)
]]

local function drag(window, from, to, y, button)
  window:xdotool("mousemove --window %s %d %d mousedown %d mousemove --window %s %d %d mouseup %d",
    window.id, from, y, button or 1, window.id, to, y, button or 1)
end

local function await_pixel(window, x, y, what, test)
  window:await(what, function() return test(window:pixel(x, y)) end)
end

local function enter(window, line)
  window:type(line)
  window:press "Return"
end

local function play_beside_panel(extra)
  local window = desktop.open(tiny.write(REPORTS), extra, "--play")
  window:press "F1"
  window:shows "Tune"
  window:press "space"
  window:prints "shot 1"
  return window
end

desktop.case("the panel tunes a game that stays playable, and saves a mod that gives the same values", function()
  local extra = h.mod("extra", [[
    game.set("tiny.prize", 700)
    game.tunables("z", { mode = { default = "a", choices = { "a", 'b "c"' } }, on = { default = true, help = "x\ny" },
      wide = { default = 10, min = 0, max = 1e9 } })
    game.on("start", function() for _, name in ipairs { "tiny.prize", "z.mode", "z.on", "z.wide" } do
      print(name .. " = " .. tostring(game.get(name)) .. ";")
    end end)]])
  h.mod("home/mods/taken", "-- Mine.")
  local window = play_beside_panel(extra)
  drag(window, 1100, 1279, 164)
  window:prints "z.wide = 1000000000;"
  window:click(1261, 164)
  window:prints "z.wide = 10;"
  window:click(1230, 116)
  window:prints 'z.mode = b "c";'
  window:click(1230, 140)
  window:prints "z.on = false;"

  window:press "F3"
  await_pixel(window, 1000, 47, "the search box", function(_, _, blue) return blue > 200 end)
  enter(window, "priz")
  enter(window, "9001")
  window:press("ctrl+u", "8", "7", "period", "5", "Return")
  window:prints "tiny.prize = 87.5;"
  window:press "ctrl+s"
  enter(window, "Taken")
  window:press "ctrl+u"
  enter(window, "A \"fast\" one")
  window:await("the mod", function() return h.read "home/mods/a_fast_one/init.lua" end)
  window:press "ctrl+r"
  window:prints "z.on = true;"
  h.lacks(window:quit().out, "9001")

  h.equal(h.read "home/mods/taken/init.lua", "-- Mine.")
  h.contains(h.read "home/mods/a_fast_one/mod.lua", 'depends = { "tiny", "extra" }')
  h.contains(h.ok("run", "./tiny", extra, "home/mods/a_fast_one", "--ticks", 0).out,
    'tiny.prize = 87.5;\nz.mode = b "c";\nz.on = false;\nz.wide = 10;')
end)

desktop.case("a slider reaches a bound that is not a round number", function()
  local extra = h.mod("extra", "game.tunables('z', { turn = { default = 3, min = 1 / 3, max = 2 * math.pi } })")
  local window = play_beside_panel(extra)
  drag(window, 1100, 1279, 116)
  window:prints "z.turn = 6.28318530717"
  drag(window, 1100, 900, 116)
  window:prints "z.turn = 0.33333333333"
end)

desktop.case("the console runs lines in the chosen mod, completes them and remembers them", function()
  local game, extra = tiny.write(), h.mod("extra", "")
  local window = desktop.open(game, extra, "--play")
  window:press "grave"
  window:shows "Console"
  enter(window, "print(game.mod, 1 ~= 2)")
  window:prints "extra\ttrue"
  window:press("ctrl+Tab", "ctrl+Tab", "Up", "Return")
  window:prints "tiny\ttrue"
  enter(window, "while true do end")
  window:type "print(game.state().sho"
  window:press "Tab"
  enter(window, " + 40)")
  window:prints "40\n"
  window:press "grave"
  window:shows "Playing"
  window:press "space"
  window:prints "shot 1"
  window:quit()

  window = desktop.open(game, "--play")
  window:press "grave"
  window:shows "Console"
  window:press("Up", "Return")
  window:prints "40\n"
end)

desktop.case("a console that is scrolled back still shows lines once those it showed are forgotten", function()
  local window = desktop.open(tiny.write(REPORTS .. [[
    game.on("tick", function() for _ = 1, 30 do print "████" end end)]]), "--autopilot")
  window:press("grave", "Prior")
  window:shows "Console"
  window:prints(("tick %d;"):format((select(2, window:out():gsub("tick", "")) + 6) * 10))
  await_pixel(window, 44, 276, "the oldest line", function(red) return red > 100 end)
end)

desktop.case("the inspector outlines shapes across the edge, and a click chooses an entity", function()
  h.write("tiny/block.ppm", "P3 2 1 255  255 255 255  0 0 0\n")
  local window = desktop.open(tiny.write [[
    game.define("image", "block", { file = "block.ppm", transparent = "#000000" })
    game.define("entity", "box", { polygon = { -32,-32, 32,-32, 32,32, -32,32 }, visible = false })
    game.define("entity", "block", { image = "block", mask = true, scale = 32, visible = false })
    game.on("start", function() game.spawn("box", { x = 0, y = 180 }) game.spawn("block", { x = 320, y = 180 }) end)
  ]], "--play")
  window:press "F2"
  window:shows "Inspect"
  local function is_green(red, green) return green > 80 and green > red + 30 end
  await_pixel(window, 836, 324, "the outline on the far side", is_green)
  await_pixel(window, 440, 324, "the edge of the mask", is_green)
  window:click(860, 324)
  await_pixel(window, 44, 324, "the chosen outline", function(red, green) return red > 150 and red > green end)
  window:click(1160, 18)
  window:shows "Frame"
  window:press "Escape"
  window:shows "Playing"
  h.equal(window:quit().err, "")
end)

desktop.case("the inspector goes on to the next of a type after the last of them has gone", function()
  local window = desktop.open(tiny.write [[
    game.define("entity", "box", { radius = 32 })
    game.on("start", function() game.spawn("box", { x = 320, y = 180 }) end)
    game.on("tick", function() if game.pressed "fire" and game.first "tiny:box" then game.first "tiny:box":destroy() end
    end)]], "--play")
  window:press("F2", "F3", "Return", "Escape", "space")
  window:prints "shot 1"
  window:press("F3", "Right", "Right", "Escape", "space")
  window:prints "shot 2"
  h.equal(window:quit().err, "")
end)

desktop.case("an error stops the game until a fix is saved, it is rewound, or the mod is turned off", function()
  local function fails_on(action, how)
    return h.mod("extra", ("game.on('tick', function()\n  if game.pressed %q then %s end\nend)"):format(action, how))
  end
  local window = desktop.open(tiny.write(REPORTS), fails_on("fire", "error 'boom'"), "--play")
  window:prints "tick 10;"
  window:press "space"
  window:warns "extra/init.lua:2: boom"
  window:shows "Error"
  window:press "F4"
  window:shows "Rewound"
  window:press "F5"
  window:warns "extra/init.lua:2: boom"
  window:shows "Error"
  fails_on("thrust", "while true do end")
  window:shows "Caught up"
  window:press "w"
  window:warns "extra/init.lua:2: "
  window:shows "Error"
  fails_on("die", "error 'again'")
  window:shows "Playing"

  h.write("extra/init.lua", "x = = 1")
  await_pixel(window, 600, 65, "the strip", function(red) return red > 200 end)
  window:press "space"
  window:prints "shot 2"
  window:press "k"
  window:shows "Error"
  window:press "F12"
  window:shows "Initials"
end)

desktop.case("the bar scrubs, and a looped stretch shows each save", function()
  local function game(word)
    return tiny.write(("%s game.on('tick', function() if game.pressed 'fire' then print %q end end)")
      :format(REPORTS, word))
  end
  local window = desktop.open(game "old", "--play")
  window:prints "tick 20;"
  window:press "space"
  window:prints "old"
  window:prints "tick"
  window:press "F5"
  window:shows "Paused"
  drag(window, TRACK_RIGHT, TRACK_LEFT - 5, TRACK_Y)
  window:shows "Rewound"
  window:press "F5"
  window:prints "tick 10;"
  window:prints "shot 1"
  window:shows "Caught up"
  drag(window, TRACK_LEFT, TRACK_RIGHT, TRACK_Y, 3)
  window:shows "Looping"
  game "new"
  window:prints "new"
  window:prints "new"
  h.lacks(window:quit().out, "shot 2")
end)

desktop.case("a replay seeks over its whole length, says if it diverges, and can be taken over", function()
  local unsaved = "local n = 0 game.on('tick', function() n = n + 1 state.n = n end)"
  h.ok("run", tiny.write(REPORTS .. unsaved), "--ticks", 6000, "--record", "long.replay")
  local window = desktop.open("replay", "long.replay")
  window:prints "tick 10;"
  window:click((TRACK_LEFT + TRACK_RIGHT) // 2, TRACK_Y)
  window:prints "tick 3010;"
  assert(window:pixel(640, 602) < 100)
  window:press "Home"
  window:prints "tick 10;"
  await_pixel(window, 640, 602, "the notice", function(red) return red > 200 end)
  window:press "F10"
  window:shows "Your turn"
  window:press "space"
  window:prints "shot 1"
end)

h.case("any slider is ordered, keeps to its bounds, and leaves room around the usual value", function()
  package.loaded["workshop.ui"] = { clamp = function(value, low, high) return math.max(low, math.min(value, high)) end }
  local slider = dofile(h.source .. "/scripts/shell/workshop/slider.lua")
  math.randomseed(4)
  for _ = 1, 300 do
    local whole, size = math.random(2) == 1, 10 ^ math.random(-4, 6)
    local usual = whole and math.random(1, 50) or size * math.random(1, 9)
    local tunable = { type = whole and "integer" or "number", value = usual, from_files = usual,
      min = ({ 0, -usual * 1000 })[math.random(3)], max = ({ usual * 2, usual * 1e6 })[math.random(3)] }
    local scale, before = slider.scale(tunable), -math.huge
    assert(slider.share(scale, usual) - slider.share(scale, usual / 2) > 0.015)
    for step = 0, 50 do
      local value = slider.value(scale, step / 50)
      assert(value >= before and value >= scale.low and value <= scale.high and (not whole or value % 1 == 0))
      before = value
    end
    for _, direction in ipairs { -1, 1 } do assert((slider.nudge(tunable, direction, true) - usual) * direction > 0) end
  end
end)

h.finish()
