-- Racing a replay in a real window.
local desktop = require "window.desktop"
local h = require "harness"
local tiny = require "window.tiny"

local LEVER = "game.define('action', 'earn', {})\n"
  .. "game.on('tick', function() if game.input 'earn' then state.shots = state.shots + 1 end end)\n"

-- The ghost paints the field green while it flies.
local GHOST = [[
game.about { ghost_report = "report.lua" }
local seen = game.scratch(function() return {} end)
game.on("start", function() print("seed " .. game.seed) end)
game.on("draw", function()
  local ghost = game.ghost()
  if ghost and ghost.report then game.draw.rect(0, 0, 640, 360, { fill = ghost.report.color }) end
  if not ghost or seen[ghost.state] then return end
  seen[ghost.state] = true
  print(("ghost %s, lead %d"):format(ghost.state, ghost.lead))
end)
]]

-- Records a game that knows nothing of ghosts, and installs one that does.
local function record(ticks)
  h.ok("run", tiny.write(LEVER), "--seed", 77, "--ticks", ticks, "--hold", "earn", "--record", "friend.replay")
  tiny.write(LEVER .. GHOST)
  h.write("tiny/report.lua", "return { score = game.state().shots, color = '#00c000' }")
  h.ok("install", "./tiny", "--home", "home")
end

local function await_ghost(window)
  window:prints "seed 77"
  window:await("the ghost", function() return select(2, window:pixel(1200, 560)) > 100 end)
end

h.case("a race that cannot begin says why, before any window", function()
  h.ok("run", tiny.write(), "--ticks", 5, "--record", "friend.replay")
  local function refusal(status, ...)
    return h.status(h.shell("SDL_VIDEODRIVER=none " .. h.command("replay", "friend.replay", "--race", ...)), status).err
  end
  h.contains(refusal(1, "--home", "home"), "needs the mod 'tiny'")
  h.ok("install", "./tiny", "--home", "home")
  h.contains(refusal(1, "--home", "home"), "ghost_report")
  h.contains(refusal(2, "--verify"), "--race or --verify")
end)

desktop.case("--race shows a silent ghost, and Restart races it again", function()
  record(3600)
  local window = desktop.open("replay", "friend.replay", "--race")
  window:shows "Playing"
  await_ghost(window)
  window:press "Escape"
  window:shows "Menu"
  window:press("Down", "Return")
  window:shows "Playing"
  await_ghost(window)
  h.equal(select(2, window:quit().out:gsub("started for", "")), 2)
end)

desktop.case("a dropped replay is raced with R, and the ghost ends when it does", function()
  record(45)
  local window = desktop.open()
  window:drop "friend.replay"
  window:shows "Replay"
  window:press "r"
  window:shows "Playing"
  window:prints "ghost ended, lead -45"
  window:quit()
end)

desktop.case("a watched replay is raced by its button, and the best game from the high scores", function()
  record(3600)
  local window = desktop.open("replay", "friend.replay")
  window:shows "Replay"
  window:click(1140, 612)
  await_ghost(window)
  window:press "k"
  window:shows "Initials"
  window:press "Escape"
  window:shows "Game over"
  window:await("the best replay", function() return h.read "home/replays/tiny-best.replay" end)
  window:press("Down", "Return")
  window:shows "High scores"
  window:press "Return"
  window:shows "Playing"
  window:prints "ghost ended, lead -500"
  window:quit()
end)

h.finish()
