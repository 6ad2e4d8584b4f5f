-- The menus and the player's files, in a real window.
local desktop = require "window.desktop"
local h = require "harness"
local tiny = require "window.tiny"

local function await_file(window, name, text)
  window:await(("'%s' in %s"):format(text, name), function() return (h.read(name) or ""):find(text, 1, true) end)
end

local function open_from_pause(window, downs, screen)
  window:shows "Playing"
  window:press("Escape", ("Down "):rep(downs), "Return")
  window:shows(screen)
end

local function die_and_quit(window, line)
  window:shows "Playing"
  window:press "k"
  window:shows "Initials"
  window:quit()
  h.contains(h.read "home/scores.txt", line)
end

desktop.case("a score takes initials, and its replay can be watched", function()
  local window = desktop.open(tiny.write(tiny.painted "#c00000"), "--play")
  window:press "space"
  window:prints "shot 1"
  window:press "k"
  window:shows "Initials"
  window:type "wsd"
  window:press "Return"
  await_file(window, "home/scores.txt", "score = 500, WSD, tiny, ")
  h.contains(h.read "home/scores.txt", "ranked, Wave 3")
  window:press("Down", "Return")
  window:shows "High scores"
  window:press "Return"
  window:shows "Replay"
  window:prints "shot 1"
  window:quit()
  h.ok("replay", "home/replays/tiny-best.replay", "--verify")
  h.ok("replay", "home/replays/tiny-last.replay", "--verify")
end)

desktop.case("a tuned run is practice, and quitting at its end keeps the score", function()
  die_and_quit(desktop.open(tiny.write(), "--play", "--set", "tiny.prize=900"), "score = 900, AAA, tiny")
  h.contains(h.read "home/scores.txt", "practice, Wave 3")
  h.equal(h.read "home/replays/tiny-best.replay", nil)
end)

desktop.case("two players compete for the last place in the table", function()
  h.write("home/scores.txt", ("score = 900, OLD, tiny, 2030-12-31, ranked, Wave 9\n"):rep(9))
  local game = tiny.write "game.on('tick', function() game.finish { scores = { 400, 500 } } end)"
  local window = desktop.open(game, "--play", "--players", 2)
  window:shows "Initials"
  window:type "two"
  window:press "Return"
  await_file(window, "home/scores.txt", ", TWO, ")
  h.contains(h.read "home/scores.txt", "score = 500, TWO")
  window:quit()
  h.lacks(h.read "home/scores.txt", "score = 400")
end)

-- Built here, since a machine may have no such locale.
local function make_comma_locale()
  local charmap = { "<code_set_name> ASCII", "CHARMAP" }
  for code = 0, 127 do charmap[#charmap + 1] = ("<U%04X> \\x%02x"):format(code, code) end
  h.write("charmap", table.concat(charmap, "\n") .. "\nEND CHARMAP\n")
  h.write("comma.def", 'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n')
  h.shell "mkdir locales && localedef -c -f ./charmap -i ./comma.def locales/comma"
  local environment = ("LOCPATH=%s LC_ALL=comma"):format(h.quote(h.path "locales"))
  h.equal(h.shell(environment .. " env printf %.1f 2").out, "2,0")
  return environment
end

desktop.case("a decimal-comma locale changes no number", function()
  local game = tiny.write "game.set('tiny.prize', 12.5) print(0.25)"
  local window = desktop.open({ env = make_comma_locale() }, game, "--play")
  window:prints "0.25"
  die_and_quit(window, "score = 12.5, AAA")
end)

desktop.case("options are changed by keys and by mouse, beside hand-written lines", function()
  h.write("home/settings.txt", "\239\187\191# mine\r\nvolume = 50\r\nflavour = mint\r\n")
  local window = desktop.open(tiny.write(), "--play")
  open_from_pause(window, 4, "Options")
  window:press("Left", "Left")
  await_file(window, "home/settings.txt", "# mine\nvolume = 30\nflavour = mint\n")
  window:click(640, 380)
  await_file(window, "home/settings.txt", "reduce_flashing = on")
  window:press "alt+Return"
  await_file(window, "home/settings.txt", "full_screen = on")
  window:quit()
end)

desktop.case("a meter is let go wherever the button is", function()
  local window = desktop.open(tiny.write(), "--play")
  local function drag(x, y, meanwhile)
    window:move(x, y)
    window:xdotool("mousedown 1 %s mouseup 1", meanwhile)
    window:move(x - 70, y)
    window:press "Left"
  end
  open_from_pause(window, 4, "Options")
  drag(757, 160, "key Down Down Down Down Down")
  await_file(window, "home/settings.txt", "volume = 20")
  window:press "F1"
  window:shows "Tune"
  window:await("the dock", function() return select(3, window:pixel(1200, 400)) > 20 end)
  drag(576, 143, ("mousemove --window %s 1000 400"):format(window.id))
  await_file(window, "home/settings.txt", "volume = 90")
end)

desktop.case("a mod cannot flash the screen once that is turned off", function()
  h.write("home/settings.txt", "reduce_flashing = on\n")
  local window = desktop.open(tiny.write [[
    local frames = 0
    game.on("draw", function()
      frames = frames + 1
      if frames % 2 == 0 then game.draw.rect(0, 0, 640, 360, { fill = "#ffffff" }) end
      if frames == 20 then print "flashing" end
    end)]], "--play")
  window:prints "flashing"
  local darkest, brightest = 255, 0
  for _ = 1, 10 do
    local red = window:pixel(1200, 560)
    darkest, brightest = math.min(darkest, red), math.max(brightest, red)
  end
  assert(brightest - darkest < 200, ("it swung from %d to %d"):format(darkest, brightest))
  window:quit()
end)

desktop.case("a key is bound again, taken from its old action, and remembered", function()
  local window = desktop.open(tiny.write(), "--play")
  open_from_pause(window, 3, "Controls")
  window:press("Down", "Return", "w", "Escape", "Escape")
  window:shows "Playing"
  window:press("space", "w")
  window:prints "shot 1"
  window:quit()
  h.lacks(window:out(), "shot 2")
  h.lacks(window:out(), "thrust")
  window = desktop.open("./tiny", "--play")
  window:press "w"
  window:prints "shot 1"
  window:quit()
end)

desktop.case("a mod that appears is noticed, and goes on and off in the middle of a game", function()
  local window = desktop.open(tiny.write(), "--play")
  window:press "space"
  window:prints "shot 1"
  open_from_pause(window, 2, "Mods")
  h.mod("home/mods/zz", { ["mod.lua"] = "return { id = 'zz', name = 'zz \\27[2J %s \\255' }",
    ["init.lua"] = "game.on('tick', function() if game.pressed 'fire' then print 'echo' end end)" })
  local before = "Up Up Up"
  window:toasts()
  window:press(before, "Return")
  await_file(window, "home/settings.txt", "mods.tiny = zz")
  window:press("Escape", "Escape", "space")
  window:prints "shot 2"
  window:prints "echo"
  open_from_pause(window, 2, "Mods")
  window:press(before, "Return", "Escape", "Escape", "space")
  window:prints "shot 3"
  h.equal(select(2, window:quit().out:gsub("echo", "")), 1)
  h.contains(h.read "home/settings.txt", "mods.tiny =\n")
end)

h.finish()
