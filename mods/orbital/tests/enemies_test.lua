local behaviours = require "lib:behaviours"
local steer = require "lib:steer"
local vector = require "lib:vector"

game.remove("timeline", "waves")
game.set("moon.count", 0)

game.define("entity", "sniper", {
  tags = { "ball", "enemy" },
  radius = 12,
  data = {
    hp = 10, from = 7, behaviours = { "face", "shoot", "orbital:solid", "orbital:capturable" },
    face = { target = "sun" }, shoot = { target = "sun", shot = "orbital:shot", every = 0.5 },
  },
})

local function sun_and(type)
  local sun = game.spawn("sun", { x = 640, y = 360, data = { hp = 100 } })
  return game.spawn(type, { x = 150, y = 360 }), sun
end

local function count_swerves(t, ball)
  local swerves = 0
  for _ = 1, 150 do
    local before = steer.course(ball)
    t.step()
    if math.abs(vector.turn(before, steer.course(ball))) > 0.5 then swerves = swerves + 1 end
  end
  return swerves
end

test("a jag's path is jagged until zigzag is taken away", function(t)
  local jag = sun_and("jag")
  t.ok(count_swerves(t, jag) >= 2)
  behaviours.remove(jag, "zigzag")
  jag.x, jag.y = 200, 360
  t.equal(count_swerves(t, jag), 0)
end)

test("a mite swarms to the sun until swarm is taken away", function(t)
  local mite = sun_and("mite")
  t.step(30)
  t.near(mite.vx, 130, 0.01)
  behaviours.remove(mite, "swarm")
  t.step(30)
  t.near(mite.vx, 130, 0.01)
end)

test("a gunner faces the sun and shoots, until each is taken away", function(t)
  local gunner, sun = sun_and("gunner")
  t.step_until(function() return game.count("shot") == 1 end, 125)
  t.near(vector.turn(gunner.angle, steer.bearing(gunner, sun)), 0, 0.05)
  behaviours.remove(gunner, "face")
  behaviours.remove(gunner, "shoot")
  local angle = gunner.angle
  t.sounds()
  t.step(400)
  t.equal({ gunner.angle, game.count("shot") }, { angle, 0 })
  t.ok(not table.concat(t.sounds(), " "):find("orbital:shot"))
end)

test("a new list is a new enemy, which joins the waves", function(t)
  local _, sun = sun_and("sniper")
  t.step_until(function() return sun.data.hp < 100 end, 200)
  t.equal(game.call("plan_wave", { number = 7 })[1], "orbital:sniper")
end)

test("a held enemy stops attacking, and comes round after it is let go", function(t)
  local sniper = sun_and("sniper")
  sniper.x = 540
  t.hold("beam")
  t.step(120)
  t.equal({ sniper:has("held"), game.count("shot") }, { true, 0 })
  t.release("beam")
  t.step_until(function() return game.count("shot") > 0 end, 120)
end)

test("a held enemy burns away, and a gunner cannot be held", function(t)
  local jag = sun_and("jag")
  local gunner = game.spawn("gunner", { x = 780, y = 360 })
  jag.x = 560
  t.hold("beam")
  t.step()
  t.equal({ jag:has("held"), gunner:has("held") }, { true, false })
  gunner:destroy()
  t.step_until(function() return not jag.alive end, 6 * 60)
end)

test("every enemy harms a sun that sits still", function(t)
  for _, type in ipairs { "jag", "mite", "gunner", "ram", "eclipse" } do
    t.clear()
    local _, sun = sun_and(type)
    t.step_until(function() return sun.data.hp < 95 end, 900)
  end
end)

test("the sun ignores a graze, and is safe for a moment after a hit", function(t)
  local sun = game.spawn("sun", { x = 640, y = 360, data = { hp = 100 } })
  for _, amount in ipairs { 2, 10, 10 } do game.call("damage", { target = sun, amount = amount }) end
  t.equal(sun.data.hp, 90)
  t.step(45)
  game.call("damage", { target = sun, amount = 10 })
  t.equal(sun.data.hp, 80)
end)

test("quick kills make a chain that multiplies points", function(t)
  local function kill() game.call("damage", { target = game.spawn("jag", { x = 99, y = 99 }), amount = 99 }) end
  for _ = 1, 3 do kill() end
  t.equal(game.state().score, 600)
  t.step(160)
  kill()
  t.equal(game.state().score, 700)
end)
