-- Other keyboards, and the path through a GPU, in a real window.
local desktop = require "window.desktop"
local h = require "harness"
local tiny = require "window.tiny"

-- X's numbers for places on the keyboard.
local BELOW_ESCAPE, ONE, P, BESIDE_LEFT_SHIFT = 49, 10, 33, 94

local function open_with_layout(layout, extra)
  h.status(desktop.run("setxkbmap " .. layout), 0)
  local window = desktop.open(tiny.write(extra), "--play")
  window:shows "Playing"
  return window
end

desktop.case("through the GPU a game plays from the start, and is seen", function()
  local game = tiny.write(tiny.painted "#c00000" .. [[
    game.on("tick", function() if game.tick == 90 then print "still playing" end end)]])
  desktop.run "xdotool mousemove 700 450"
  -- Mesa's driver leaks, and is unloaded before a suppression could name it.
  local window = desktop.open({ env = "RUBBLE_PRESENT=gpu ASAN_OPTIONS=detect_leaks=0" }, game, "--play")
  window:prints "still playing"
  window:shows "Playing"
  window:await("the field's colour", function() return window:pixel(1200, 560) > 100 end)
  window:press "space"
  window:prints "shot 1"
  h.contains(h.read(("/proc/%s/maps"):format(window.pid)), h.windows and "/d3d9.dll" or "/libGL")
  window:quit()
end)

desktop.case("on a Hungarian keyboard the console's key opens it, and then types its 0", function()
  local window = open_with_layout "hu"
  window:press(BELOW_ESCAPE)
  window:shows "Console"
  window:press(BELOW_ESCAPE, "BackSpace")
  window:type "print(7"
  window:press(ONE, BELOW_ESCAPE)
  window:type ")"
  window:press "Return"
  window:prints "710\n"
  window:press "Escape"
  window:shows "Playing"
  window:quit()
end)

desktop.case("on a Russian keyboard P pauses, and the console's key closes an empty console", function()
  local window = open_with_layout "ru"
  window:press(P)
  window:shows "Paused"
  window:press "space"
  window:shows "Playing"
  window:press(BELOW_ESCAPE)
  window:shows "Console"
  window:press(BELOW_ESCAPE)
  window:shows "Playing"
  window:quit()
end, { windows = "Wine gives Cyrillic keys the wrong scan codes" })

desktop.case("the key beside the left Shift can be bound, and is remembered", function()
  local window = open_with_layout("de", "game.on('draw', function() print('key ' .. game.key_name 'fire') end)")
  window:press("Escape", "Down", "Down", "Down", "Return")
  window:shows "Controls"
  window:press("Down", "Return", BESIDE_LEFT_SHIFT)
  window:prints "key <"
  window:quit()
  h.contains(h.read "home/settings.txt", "keys.tiny.fire = NonUSBackslash\n")
  window = desktop.open("./tiny", "--play")
  window:press(BESIDE_LEFT_SHIFT)
  window:prints "shot 1"
  window:quit()
end)

h.finish()
