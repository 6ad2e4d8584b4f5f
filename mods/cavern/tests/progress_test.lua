local cave = require "cave"
local menu = require "lib:menu"
local progress = require "progress"
local profile, state = game.profile(), game.state()

game.on("rubble:finished", function(given) state.title = given.title end)

local function begin(t, best)
  t.restart { profile = { best = best or {} } }
  t.step(30)
end

local function choose(t)
  t.step(30)
  t.tap("lib:menu_choose")
end

local function bring_out(t, seconds)
  state.trip.seconds = seconds
  game.call("escape", { lander = game.first("lander"), pod = game.first("pod") })
  t.step(250)
end

local function wreck(t)
  game.call("wreck", { entity = game.first("lander") })
  t.step(120)
end

test("a cave is locked until the one before it is cleared", function(t)
  begin(t)
  t.tap("lib:menu_down")
  choose(t)
  t.ok(menu.is_open())
  t.tap("lib:menu_up")
  choose(t)
  t.equal({ menu.is_open(), state.level }, { false, 1 })
  bring_out(t, 40)
  choose(t)
  t.equal({ menu.is_open(), state.level }, { false, 2 })
end)

test("a game opens on the furthest cave of earlier games", function(t)
  begin(t, { Doorstep = { easy = 60 }, Sentries = { normal = 90 } })
  choose(t)
  t.equal(cave.level().name, "Bellows")
end)

test("the best time is kept for each difficulty, and a cave scores only its best trip", function(t)
  begin(t, { Doorstep = { easy = 20 } })
  for _, seconds in ipairs { 45, 40, 48 } do
    menu.close()
    cave.enter(1)
    bring_out(t, seconds)
  end
  t.equal(profile.best, { Doorstep = { easy = 20, normal = 40 } })
  t.equal(progress.score(), 1000 + 10 * 20 + 2 * 250)
end)

test("the autopilot flies on to the next cave, and sets no times", function(t)
  begin(t)
  t.autopilot()
  t.step_until(function() return state.level == 2 end, 70 * 60)
  t.equal(profile.best, {})
end)

test("difficulty changes the figures, and a level its gravity", function(t)
  t.set("cavern.difficulty", "easy")
  begin(t)
  cave.enter(4)
  t.equal({ game.get("lander.damage"), game.get("cave.gravity") }, { 0.5, 67.5 })
  cave.enter(1)
  t.equal(game.get("cave.gravity"), 75)
end)

test("the next lander starts from the last pad, with the pod if it was towed there", function(t)
  begin(t)
  choose(t)
  local lander, pod = game.first("lander"), game.first("pod")
  local pad = game.nearest("pad", pod)
  lander.x, lander.y, lander.data.pad, pod.x, pod.y = pad.x, pad.y - 30, nil, pad.x + 30, pad.y - 20
  lander:tag("loose")
  t.step_until(function() return lander.data.pad end)
  wreck(t)
  t.equal(game.first("lander").data.pad, pad)
  t.ok(game.first("pod"):has("loose"))
end)

test("a lander with no fuel is lost after 5 s, and the third ends the game", function(t)
  begin(t)
  choose(t)
  t.set("cave.gravity", 0)
  t.tap("thrust")
  game.first("lander").data.fuel = 0
  t.near(t.step_until(function() return state.trip.landers == 2 end), 300, 1)
  t.step(120)
  wreck(t)
  t.ok(not game.over)
  wreck(t)
  t.equal(state.title, "LOST IN THE DARK")
end)

test("the last cave wins the game, and the menu can end it sooner", function(t)
  begin(t)
  t.tap("lib:menu_back")
  t.equal(state.title, "SAFELY HOME")
  begin(t)
  menu.close()
  cave.enter(6)
  bring_out(t, 200)
  t.equal(state.title, "OUT OF THE DARK")
end)
