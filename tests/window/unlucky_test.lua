-- Kills, a lost display, a second Rubble and a home that cannot be written, in a real window.
local desktop = require "window.desktop"
local h = require "harness"
local tiny = require "window.tiny"

local SAVE, LAST = "home/saves/tiny.save", "home/replays/tiny-last.replay"

local function shoot(window, count)
  window:shows "Playing"
  window:press "space"
  window:prints("shot " .. count)
end

local function continue(count)
  local window = desktop.open "./tiny"
  window:shows "Tiny"
  window:press "Return"
  shoot(window, count)
  return window
end

desktop.case("a kill in play, and a lost display in a menu, leave the save and the replay", function()
  local window = desktop.open(tiny.write(), "--play")
  shoot(window, 1)
  window:await("a replay", function() return h.read(LAST) end)
  window:signal "KILL"
  window:exits(137)
  h.contains(h.ok("replay", LAST, "--verify").out, "shot 1")

  local before = h.read(LAST)
  window = continue(2)
  window:press "Escape"
  window:await("another replay", function() return (h.read(LAST) or before) ~= before end)
  desktop.lose_display()
  h.contains(h.ok("replay", LAST, "--verify").out, "shot 2")
  continue(3):quit()
end)

desktop.case("a kill while initials are being entered keeps the score and the best replay", function()
  local window = desktop.open(tiny.write(), "--play")
  window:shows "Playing"
  window:press "k"
  window:shows "Initials"
  window:signal "KILL"
  window:exits(137)
  h.contains(h.read "home/scores.txt", "score = 500, AAA")
  h.ok("replay", "home/replays/tiny-best.replay", "--verify")
end)

desktop.case("two games at once each keep their save and their score", function()
  local first = desktop.open(tiny.write(), "--play")
  shoot(first, 1)
  local second = desktop.open("./tiny", "--play", "--set", "tiny.prize=900")
  second:focus()
  shoot(second, 1)
  second:press "k"
  second:shows "Initials"
  second:quit()
  second = desktop.open("./tiny", "--play")
  second:focus()
  shoot(second, 1)
  second:quit()
  first:focus()
  first:quit()
  h.contains(h.read "home/scores.txt", "score = 900")
  local older = h.shell("ls home/saves/older/*").out:match "^(%S+)\n$"
  for _, save in ipairs { SAVE, (assert(older, "there is not one older save")) } do
    h.ok("run", "--load", save, "--ticks", 1)
  end
end)

desktop.case("an older save, from the first release, can be continued from the title, and another deleted", function()
  h.write("home/saves/asteroids.save", h.read(h.source .. "/tests/fixtures/asteroids_v1.save"))
  for ticks = 2, 3 do desktop.launch("--play", "--ticks", ticks):exits(0) end
  local newest = h.read "home/saves/asteroids.save"
  local window = desktop.open()
  window:shows "Rubble"
  window:press("Down", "Down", "Down", "Return")
  window:shows "Saved games"
  window:press("Down", "Delete", "Escape", "Delete", "Delete", "Return")
  window:shows "Playing"
  window:quit()
  h.equal(h.shell("ls home/saves/older | wc -l").out, "1\n")
  h.equal(h.shell("cat home/saves/older/*").out, newest)
end)

local function open_unsaveable()
  h.write("home/saves", "a file, where the folder should be")
  local window = desktop.open(tiny.write(), "--play")
  shoot(window, 1)
  return window
end

local function choose_from_pause(window, ups)
  window:press("Escape", ("Up "):rep(ups), "Return")
  window:shows "Not saved"
end

desktop.case("a player who cannot save is told on quitting, may stay, and may try again", function()
  local window = open_unsaveable()
  choose_from_pause(window, 1)
  window:warns "home/saves"
  window:press("Return", "Escape")
  shoot(window, 2)
  choose_from_pause(window, 1)
  os.remove(h.path "home/saves")
  window:press("Down", "Return")
  window:exits(0)
  h.ok("run", "--load", SAVE, "--ticks", 1)
end)

desktop.case("they are also asked before the title, and may leave or quit anyway", function()
  local window = open_unsaveable()
  choose_from_pause(window, 2)
  window:press("Up", "Return")
  window:shows "Tiny"
  window:press "Return"
  shoot(window, 1)
  choose_from_pause(window, 1)
  window:press("Up", "Return")
  window:exits(0)
end)

desktop.case("a signal ends it without asking", function()
  h.contains(open_unsaveable():quit().err, "home/saves")
end, { windows = "it has no such signal, and closing the window does ask" })

h.finish()
