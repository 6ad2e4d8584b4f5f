-- What someone on Windows does with the unpacked zip: double-clicks, drops, a scaled display, Explorer.
local desktop = require "window.desktop"
local h = require "harness"
local tiny = require "window.tiny"

local function case(name, body) desktop.case(name, body, { linux = "it is about Windows' desktop" }) end

local function backslashed(name) return (h.seen(h.path(name)):gsub("/", "\\")) end

local function windows_named(pattern)
  return desktop.run("xdotool search --onlyvisible --name " .. h.quote(pattern)).out:match "%d+"
end

local USER_FILES = '"$WINEPREFIX"/drive_c/users/"$(id -un)"/AppData/Roaming/rubble'

case("either program, double-clicked, leaves no console and keeps the game under APPDATA", function()
  for _, program in ipairs { "Play Rubble.exe", "rubble.exe" } do
    h.shell("rm -rf " .. USER_FILES)
    local window = desktop.double_click(program)
    window:shows "Rubble"
    window:await("the console to go", function() return not windows_named "exe$" end)
    window:focus() -- With no window manager, nobody hands it on from the console.
    window:press "Return"
    window:shows "New game"
    window:press "Return"
    window:shows "Playing"
    window:moves() -- A game that has not begun is not kept.
    window:quit()
    h.status(h.shell(("test -s %s/saves/asteroids.save"):format(USER_FILES)), 0)
  end
end)

case("a mod, a save or a replay that is dropped on the program is played", function()
  h.ok("pack", tiny.write(), "-o", "小さな game.zip")
  h.ok("run", "--ticks", 600, "--save", "été.save", "--record", "été.replay")
  for _, drop in ipairs { { "小さな game.zip", "Tiny" }, { "été.save", "Playing" }, { "été.replay", "Replay" } } do
    local window = desktop.double_click("Play Rubble.exe", backslashed(drop[1]))
    window:shows(drop[2])
    window:quit()
  end
end)

case("with no console, a failure is shown in a box", function()
  local window = desktop.double_click("Play Rubble.exe", backslashed "gone.zip")
  window:warns "gone.zip' is not a folder, a zip"
  window:focus()
  window:press "Return"
  window:exits(1)
end)

local function open_scaled(percent)
  h.status(desktop.run(([[wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d %d /f >reg.log 2>&1 &&
    wineserver --kill && wineserver --wait]]):format(96 * percent // 100)), 0)
  local window = desktop.open(tiny.write(tiny.painted "#c00000"), "--play")
  window:shows "Playing"
  local width, height = window:xdotool("getwindowgeometry %s", window.id):match "(%d+)x(%d+)"
  return window, tonumber(width), tonumber(height)
end

case("on a display at 200 % the window has twice the pixels, all painted, and clicks land where they point", function()
  desktop.screen = "2800x1800"
  local window, width, height = open_scaled(200)
  h.equal(width, 2560)
  h.equal(height, 1440)
  window:await("the far corner's colour", function() return window:pixel(2500, 1380) > 100 end)
  window:click(640, 360)
  window:prints "shot 1 at 160,90"
  window:quit()
end)

case("on a laptop at 150 % the window fits, and keeps its shape", function()
  desktop.screen = "1920x1000"
  local window, width, height = open_scaled(150)
  assert(height > 800 and height < 950 and math.abs(width / height - 16 / 9) < 0.01, width .. "x" .. height)
  window:quit()
end)

case("the mods folder opens in Explorer", function()
  local window = desktop.open(tiny.write(), "--play")
  window:shows "Playing"
  window:press("Escape", "Down", "Down", "Return")
  window:shows "Mods"
  window:press("Up", "Up", "Return")
  window:await("Explorer", function() return windows_named "^mods$" end)
end)

h.finish()
