local attempt = require "attempt"
local kind = require "kind"
local medals = require "medals"
local menu = require "lib:menu"
local profile = game.profile()

local FIRST, SECOND = "challenges:target_practice", "challenges:first_flight"

local function choose(t)
  t.step(25)
  t.tap("lib:menu_choose")
end

local function set_off(t)
  t.step(15)
  t.tap("left")
end

-- Ends Target practice after this many seconds, and waits for the result.
local function finish_in(t, seconds)
  set_off(t)
  t.step(60 * seconds - 1)
  for _ = 1, 10 do game.call("asteroids:kill", { target = game.first("rock") }) end
  t.step_until(menu.is_open, 70)
end

local function current() return attempt.current().id end

test("the list opens on the first challenge without a medal", function(t)
  t.ok(#kind.all() >= 12)
  t.restart()
  choose(t)
  t.equal(current(), FIRST)
  t.restart { profile = { medals = { { [FIRST] = 1 }, {} } } }
  choose(t)
  t.equal(current(), SECOND)
end)

test("nothing moves until a control is touched", function(t)
  t.restart()
  choose(t)
  t.step(600)
  t.equal(select(2, attempt.current()).run.ticks, 0)
  t.tap("fire")
  t.step(6)
  t.equal(select(2, attempt.current()).run.ticks, 6)
end)

test("the best medal and result are kept, and one key retries or goes on", function(t)
  t.restart()
  choose(t)
  local function kept() return { profile.medals[1][FIRST], profile.best[1][FIRST] } end
  finish_in(t, 14)
  t.equal(kept(), { 2, 14 })
  t.equal(medals.next_needs(attempt.current(), 2), "GOLD NEEDS 9.0 S OR LESS")
  t.tap("challenges:retry")
  finish_in(t, 30)
  t.equal(kept(), { 2, 14 })
  t.tap("challenges:retry")
  finish_in(t, 5)
  t.equal(kept(), { 3, 5 })
  t.tap("challenges:next")
  t.equal({ current(), menu.is_open() }, { SECOND, false })
end)

test("the menu's own key goes on after a medal, and retries after none", function(t)
  t.restart()
  choose(t)
  finish_in(t, 5)
  choose(t)
  t.equal(current(), SECOND)
  set_off(t)
  game.first("ship"):destroy()
  t.step_until(menu.is_open, 70)
  choose(t)
  t.equal({ current(), profile.best[1][SECOND] }, { SECOND })
end)

test("leaving the list ends the game with the medals", function(t)
  t.restart()
  choose(t)
  finish_in(t, 5)
  for _ = 1, 2 do
    t.step(25)
    t.tap("lib:menu_back")
  end
  t.equal({ t.outcome().scores, t.outcome().summary }, { { 3 }, ("3 of %d medals"):format(3 * #kind.all()) })
  t.equal(t.figures()[1], { label = "Gold", value = 1 })
end)

test("two players have medals of their own", function(t)
  t.restart { players = 2 }
  choose(t)
  finish_in(t, 5)
  t.equal(profile.medals, { {}, { [FIRST] = 3 } })
end)

test("a challenge is laid out the same in every game, and its changes end with it", function(t)
  local function layout(seed)
    t.restart { seed = seed }
    t.step()
    menu.close()
    attempt.begin("challenges:docking")
    t.equal(game.get("ship.drag"), 0)
    attempt.begin("challenges:blackout")
    t.ok(game.get("ship.drag") > 0)
    local places = {}
    for rock in game.each("rock") do places[#places + 1] = { rock.x, rock.y, rock.vx } end
    return places
  end
  local first = layout(1)
  t.resize(390, 844)
  t.equal(layout(2), first)
end)

test("controls that a challenge leaves out do nothing", function(t)
  attempt.begin(SECOND)
  set_off(t)
  for _, action in ipairs { "fire", "shield", "hyperspace" } do t.hold(action) end
  t.step(5)
  local ship = game.first("ship")
  t.ok(game.count("bullet") == 0 and not ship.data.shielded and not ship:has("away"))
end)

test("the autopilot tours the lively challenges, and earns nothing", function(t)
  t.restart()
  t.autopilot()
  t.step_until(function()
    t.ok(not menu.is_open() and (game.tick == 0 or attempt.current().lively))
    return t.outcome()
  end, 300 * 60)
  t.equal({ profile.medals, profile.best, t.outcome().ranked }, { { {}, {} }, { {}, {} }, false })
end)
