local players = require "players"

local SEVEN = { "pad", "bass", "kick", "snare", "hat", "arp", "lead" }
local state = game.state()

game.define("rubble:music", "duet", { layers = { pad = { pattern = "c4" }, lead = { pattern = "c5" } } })
game.define("rubble:music", "solo", { layers = { lead = { pattern = "c5" } } })
game.wrap("track", function(inner)
  if state.track == nil then return inner() end
  return state.track or nil
end)

local function playing(t)
  local layers = " " .. table.concat(t.music().layers, " ") .. " "
  local found = {}
  for _, name in ipairs(SEVEN) do found[#found + 1] = layers:find(" " .. name .. " ") and name or nil end
  return found
end

local function hears_heartbeat(t)
  game.call("wave", { number = 1 })
  game.emit("beat_due", true)
  return table.concat(t.sounds(), " "):find("beat_high") ~= nil
end

test("the music gains its layers in order as the combo rises, and loses them with it", function(t)
  for _, step in ipairs { { 0, 2 }, { 6, 4 }, { 12, 5 }, { 18, 6 }, { 24, 7 }, { 0, 2 } } do
    players.get(1).streak = step[1]
    t.step()
    t.equal(playing(t), { table.unpack(SEVEN, 1, step[2]) })
  end
end)

test("a boss has its own track, and its end is drawn", function(t)
  local boss = game.call("send_boss", { type = "asteroids:mothership" })
  t.step()
  t.equal({ t.music().track, #playing(t) }, { "asteroids:boss", 6 })
  game.call("kill", { target = boss })
  t.step(120)
  t.equal(t.music().track, "asteroids:drift")
end)

test("slow time muffles the music while it lasts", function(t)
  game.spawn("ship", { x = 300, y = 300, data = { grace = 60 } })
  game.spawn("rock", { x = 900, y = 600, data = { size = "small" } })
  game.call("drop_powerup", { x = 300, y = 300, powerup = "asteroids:slow_time" })
  t.step(2)
  t.equal(t.music().lowpass, 520)
  t.step(8 * 60)
  t.equal(t.music().lowpass, nil)
end)

test("any track may be played, whatever layers it has", function(t)
  for track, layers in pairs { ["asteroids:duet"] = { "pad" }, ["asteroids:solo"] = { "lead" } } do
    state.track = track
    t.step()
    t.equal({ t.music().track, t.music().layers }, { track, layers })
  end
end)

test("the heartbeat is heard only without music", function(t)
  t.ok(not hears_heartbeat(t))
  state.track = false
  t.step()
  t.equal(t.music(), nil)
  t.ok(hears_heartbeat(t))
end)
