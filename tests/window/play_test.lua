-- Starting, playing, reloading and quitting in a real window.
local desktop = require "window.desktop"
local h = require "harness"
local tiny = require "window.tiny"

-- Low on the right, clear of banners and toasts.
local function await_color(window, channel)
  window:await("the field's colour", function() return select(channel, window:pixel(1200, 560)) > 100 end)
end
local RED, GREEN = 1, 2

h.case("with no display it says so", function()
  local bare = "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u XDG_RUNTIME_DIR "
  h.contains(h.status(h.shell(bare .. h.command "--play"), 1).err, "there is no display")
end, { windows = "it always has a desktop" })

h.case("a wrong mod name, --set or save is refused before any window", function()
  for _, case in ipairs {
    { "clasic", says = "did you mean 'classic'" },
    { "./nowhere", says = "./nowhere" },
    { tiny.write(), "--set", "tiny.prise=1", says = "tiny.prize" },
    { tiny.write(), "--play", "--set", "tiny.prize=-1", says = "tiny.prize" },
    { "--load", h.write("cut.save", "RUB"), says = "cut.save" },
    { "replay", "cut.save", says = "cut.save" },
  } do
    local err = h.status(h.shell("SDL_VIDEODRIVER=none " .. h.command(table.unpack(case))), 1).err
    h.contains(err, case.says)
    h.lacks(err, "display")
  end
end)

local function unseen(environment, ...)
  local command = ("env %s SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none %s"):format(environment, h.command(...))
  return h.status(h.shell(command), 0)
end

h.case("the default game plays in a window as it does without one, and is recorded", function()
  unseen("", "--autopilot", "--seed", 4, "--ticks", 40, "--record", "run.replay")
  h.ok("replay", "run.replay", "--verify")
  unseen("", "--play", "--seed", 4, "--ticks", 40, "--home", "home")
  h.equal(h.hash("--load", "home/saves/asteroids.save", "--ticks", 0), h.hash("--seed", 4, "--ticks", 40))
end)

h.case("with no HOME it plays on without saving", function()
  local result = unseen("-u HOME -u XDG_DATA_HOME", tiny.write(), "--play", "--players", 2, "--ticks", 3)
  h.contains(result.out, "started for 2")
  h.contains(result.err, "will not be saved")
end)

desktop.case("real keys and clicks reach the game", function()
  local window = desktop.open(tiny.write(), "--play")
  window:shows "Playing - Tiny"
  h.contains(window:xdotool("getwindowgeometry %s", window.id), "1280x720")
  window:xdotool "key --delay 0 space"
  window:prints "shot 1"
  window:hold "w"
  window:prints "thrust held"
  window:release "w"
  window:prints "thrust released"
  window:click(320, 180)
  window:prints "shot 2 at 160,90"
  window:resize(640, 720)
  window:await("the field to be centred", function()
    window:click(320, 200)
    return window:out():find "at 320,20\n"
  end)
  window:quit()
end)

desktop.case("on an AZERTY keyboard keys go by place and show their own names", function()
  h.status(desktop.run "setxkbmap fr", 0)
  local window = desktop.open(tiny.write "game.on('draw', function() print('key ' .. game.key_name 'thrust') end)",
    "--play")
  window:prints "key Z"
  window:hold "z"
  window:prints "thrust held"
  window:quit()
end)

desktop.case("an edit shows at once, and a broken one leaves the game running", function()
  local window = desktop.open(tiny.write(tiny.painted "#c00000"), "--play")
  window:press "space"
  window:prints "shot 1"
  await_color(window, RED)
  tiny.write "local = 1"
  window:warns "tiny/init.lua:19:"
  window:press "space"
  window:prints "shot 2"
  tiny.write(tiny.painted "#00c000")
  await_color(window, GREEN)
  window:press "space"
  window:prints "shot 3"
  window:quit()
end)

desktop.case("a game that cannot load is watched until it can", function()
  local window = desktop.open(tiny.write "error 'not yet'", "--play")
  window:warns "tiny/init.lua:19: not yet"
  tiny.write()
  window:prints "started for 1"
  window:press "space"
  window:prints "shot 1"
  window:quit()
end)

desktop.case("a mod that cannot load is left out until it is mended, and a failed tick waits for its fix", function()
  local window = desktop.open(tiny.write(), h.mod("extra", "oops("), "--play")
  window:warns "extra/init.lua:1:"
  window:press "space"
  window:prints "shot 1"
  local code = "print 'extra loaded' game.on('tick', function() if game.pressed 'thrust' then %s end end)"
  h.mod("extra", code:format "error 'boom'")
  window:prints "extra loaded"
  window:press "w"
  window:warns "extra/init.lua:1: boom"
  h.mod("extra", code:format "print 'mended'")
  window:prints "mended"
  h.equal(select(2, window:quit().err:gsub("boom", "")), 1)
end)

desktop.case("the menus reload too, and a broken edit keeps the old ones", function()
  local window
  h.with_copy_in("copy", function()
    h.status(h.shell(("cp -r %s/scripts copy"):format(h.quote(h.source))), 0)
    window = desktop.open(tiny.write(), "--play")
  end)
  local file = "copy/scripts/shell/screens/pause.lua"
  local function edit(code) h.write(file, (h.read(h.source .. file:sub(5)):gsub("return pause\n$", code .. " %0"))) end
  window:press "Escape"
  window:shows "Menu"
  edit "pause.title = 'Edited'"
  window:shows "Edited"
  edit "pause.title ="
  window:warns "shell/screens/pause.lua:"
  edit "function pause.draw() error 'too late' end"
  window:warns "too late"
  window:shows "Edited"
  window:press "Escape"
  window:shows "Playing"
  window:quit()
end)

desktop.case("losing the focus pauses, and edits still show", function()
  local window = desktop.open(tiny.write(tiny.painted "#c00000"), "--play")
  local root = desktop.run("xwininfo -root").out:match "Window id: (%w+)"
  window:await("the pause", function()
    window:xdotool("windowfocus --sync %s sleep 0.05 mousemove 1 1 windowfocus %s sleep 0.3", window.id, root)
    return window:title():find "^Paused"
  end)
  tiny.write(tiny.painted "#00c000")
  await_color(window, GREEN)
  window:shows "Paused"
  window:focus()
  window:press "space"
  window:prints "shot 1"
  window:quit()
end)

desktop.case("the first Ctrl-C pauses, the second quits, and the title continues that game", function()
  local window = desktop.open(tiny.write(), "--play")
  window:hold "space" -- The game is saved with it down, and must still see the next press as one.
  window:prints "shot 1"
  window:signal "INT"
  window:warns "second Ctrl-C will quit"
  window:shows "Paused"
  window:release "space"
  window:signal "INT"
  window:exits(0)
  window = desktop.open "./tiny"
  window:shows "Tiny"
  window:press "Return"
  window:shows "Playing"
  window:press "space"
  window:prints "shot 2"
  window:press "k"
  window:shows "Initials"
  window:quit()
  h.equal(h.read "home/saves/tiny.save", nil)
end)

desktop.case("a mod that is dropped on the window is installed and turned on", function()
  h.ok("pack", h.mod("gift", "print 'unwrapped'"), "-o", "贈り物 #1.zip")
  local window = desktop.open(tiny.write(), "--play")
  window:shows "Playing"
  window:drop "贈り物 #1.zip"
  window:prints "unwrapped"
  window:quit()
  h.equal(h.read "home/mods/gift/init.lua", "print 'unwrapped'")
end)

desktop.case("a save that cannot open says why and is kept", function()
  h.write("home/saves/tiny.save", "not a save")
  local window = desktop.open(tiny.write())
  window:shows "Tiny"
  window:press "Return"
  window:shows "Message"
  window:warns "tiny.save"
  window:press("Return", "Down", "Return")
  window:shows "Playing"
  window:press "space"
  window:prints "shot 1"
  window:quit()
  h.equal(h.read "home/saves/tiny.save.kept", "not a save")
  h.ok("run", "--load", "home/saves/tiny.save", "--ticks", 1)
end)

h.finish()
