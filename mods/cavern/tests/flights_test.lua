local cave = require "cave"
local levels = require "levels"
local menu = require "lib:menu"
local state = game.state()

local function fly(t, number, difficulty)
  t.set("cavern.difficulty", difficulty)
  t.restart()
  t.step()
  menu.close()
  cave.enter(number)
  t.autopilot()
  local lander, least = game.first("lander"), 100
  t.step_until(function()
    least = math.min(least, lander.data.fuel)
    return state.trip.ended or not lander.alive
  end, 240 * 60)
  t.ok(lander.alive, "the first lander lasts")
  return least
end

for number, level in ipairs(levels.all) do
  test(level.name .. " can be flown with one lander, near par, with a quarter of a tank in hand", function(t)
    t.ok(fly(t, number, "normal") > 25)
    t.near(state.trip.seconds / level.par, 1, 0.1)
  end)

  test(level.name .. " can be flown on hard without running dry", function(t) t.ok(fly(t, number, "hard") > 0) end)
end
