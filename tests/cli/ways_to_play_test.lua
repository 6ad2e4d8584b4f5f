-- The ways to play that are built on the default game take the small mods, and others can add to them or replace them.
local h = require "harness"

local WAYS = { "score_attack", "boss_rush", "daily", "challenges" }

for _, id in ipairs(WAYS) do
  h.case(id .. " passes the check with the three small mods", function()
    h.ok("check", id, "mayhem", "black_hole", "meteors", "--ticks", 300)
  end)

  h.case("an installed mod called " .. id .. " is still the one that loads", function()
    h.ok("install", h.mod(id, { ["init.lua"] = 'game.on("start", function() print("mine", game.count("ship")) end)' }))
    h.status(h.shell("rm -r " .. id), 0)
    h.contains(h.ok("run", id, "--ticks", 1).out, "mine\t1")
  end)
end

h.case("each way to play takes the other ways of steering", function()
  for _, id in ipairs { "voyage", table.unpack(WAYS) } do
    for _, way in ipairs { "mouse", "twin_stick" } do
      h.ok("check", id, "--ticks", 200, "--players", 1, "--set", "asteroids:controls.steering=" .. way)
    end
  end
end)

local FLIGHT = [[
local attempt = require "challenges:attempt"
local medals = require "challenges:medals"

test("the recipe", function(t)
  t.restart()
  t.autopilot()
  t.step()
  attempt.begin("quarry:quarry")
  local challenge, now = attempt.current()
  t.step_until(function() return now.phase == "over" end, 4000)
  t.equal(now.run.count, 14)
  t.ok(medals.earned(challenge, now.result) > 0)
end)
]]

local function recipe()
  local file, files = assert(io.open(h.source .. "/mods/challenges/README.md")), { ["tests/flight.lua"] = FLIGHT }
  for name, text in file:read("a"):gmatch "```lua\n%-%- quarry/(%S+)\n(.-)```" do files[name] = text end
  file:close()
  return files
end

h.case("the challenge in the README can be flown to a medal", function()
  h.contains(h.ok("test", h.mod("quarry", recipe())).out, "1 passed")
end)

h.case("a challenge whose medals are out of order is named", function()
  local files = recipe()
  files["init.lua"] = files["init.lua"]:gsub("60, 30, 15", "15, 30, 60")
  h.contains(h.fails("run", h.mod("quarry", files), "--ticks", 1).err, "quarry:quarry", "easiest to the hardest")
end)

h.finish()
