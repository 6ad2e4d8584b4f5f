-- Records docs/images/retry.gif from a real window. It needs gifsicle, besides what the window tests need.
-- From tests/: lua5.4 window/record_retry.lua ../build/rubble
local desktop = require "window.desktop"
local h = require "harness"

local WIDTH, HEIGHT, FRAMES_PER_SECOND, LEAD_IN = 960, 540, 12.5, 2
local COOLDOWN_Y, LIMIT_Y = 159, 213 -- Of the sliders, in pixels.

local WATCHER = [[
game.set("wave.first", 4)
game.on("spawn", function(entity) if entity:has "boss" then print("boss at " .. game.tick) end end)
game.on("destroy", function(entity) if entity:has "ship" then print "lost" end end)
]]
local EDIT = [[
game.wrap("asteroids:fire", function(inner, args)
  for side = 1, 5 do
    inner({ ship = args.ship, angle = args.ship.angle + side * math.pi / 3, extra = true }).data.damage = 5
  end
  return inner(args)
end)
]]

local function clock() return tonumber(h.shell("date +%s.%N").out) end
local function wait(seconds) h.shell("sleep " .. seconds) end

local function drag(window, y, from, to)
  local steps = {}
  for step = 1, 8 do
    steps[step] = ("mousemove --window %s %d %d sleep 0.08"):format(window.id, from + (to - from) * step // 8, y)
  end
  window:xdotool("mousemove --window %s %d %d mousedown 1 %s mouseup 1", window.id, from, y, table.concat(steps, " "))
end

-- Each scene has the time at which it began, and a caption.
local function perform(window)
  local scenes = {}
  local function scene(caption, earlier) scenes[#scenes + 1] = { at = clock() - (earlier or 0), caption = caption } end
  window:xdotool "keydown Left keydown space key F5"
  window:prints "lost"
  scene("Lose a ship to the boss", LEAD_IN)
  wait(0.8)
  window:xdotool "keyup Left keyup space key F4"
  scene "F4: back five seconds.  F9: loop them"
  wait(1)
  window:press "F9"
  wait(0.8)
  scene "Drag a slider: same inputs, new rules"
  drag(window, LIMIT_Y, 810, 850)
  drag(window, COOLDOWN_Y, 810, 792)
  wait(2.1)
  h.mod("tweak", WATCHER .. EDIT)
  scene "Save a script: six guns, heavier shots"
  wait(4.8)
  scene()
  return scenes
end

local function assemble(scenes)
  local times, next_time, count = {}, 1, 0
  for name in h.shell("ls frames").out:gmatch "%S+" do times[#times + 1] = name end
  for i = 1, #scenes - 1 do
    for at = scenes[i].at, scenes[i + 1].at, 1 / FRAMES_PER_SECOND do
      while times[next_time + 1] and tonumber(times[next_time + 1]) < at do next_time = next_time + 1 end
      count = count + 1
      h.status(h.shell(("convert xwd:frames/%s -font Hack-Regular -pointsize 19 -fill '#ffd166' -gravity north "
        .. "-annotate -150+18 %s %03d.ppm"):format(times[next_time], h.quote(scenes[i].caption), count)), 0)
    end
  end
  -- One palette and no dither, so that what stands still costs nothing.
  h.status(h.shell "convert *0.ppm -append +dither -colors 128 -unique-colors palette.png", 0)
  h.status(h.shell "mogrify -format gif +dither -remap palette.png *.ppm", 0)
  h.status(h.shell(("gifsicle -O3 --lossy=12 --loop --delay %d --colors 128 *.gif -o %s"):format(
    100 // FRAMES_PER_SECOND, h.quote(h.source .. "/docs/images/retry.gif"))), 0)
end

desktop.case("the animation is recorded", function()
  local start = { "run", h.mod("tweak", WATCHER), "--autopilot", "--seed", 2, "--save", "boss.save", "--ticks", 6000 }
  start[#start] = h.ok(table.unpack(start)).out:match "boss at (%d+)" - 20
  h.ok(table.unpack(start))
  local window = desktop.open("--load", "boss.save")
  window:press("F5", "F1")
  window:resize(WIDTH, HEIGHT)
  window:shows "Paused - Tune"
  desktop.run(("mkdir frames; while [ ! -e stop ] && xwd -silent -id %s -out frames/$(date +%%s.%%N); do sleep 0.04; "
    .. "done >/dev/null 2>&1 &"):format(window.id))
  local scenes = perform(window)
  h.write("stop", "")
  window:quit()
  assemble(scenes)
end)

h.finish()
