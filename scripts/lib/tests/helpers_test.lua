local choose = require "lib:choose"
local color = require "lib:color"
local hud = require "lib:hud"
local outline = require "lib:outline"
local places = require "lib:places"
local steer = require "lib:steer"
local vector = require "lib:vector"

local dot = game.define("entity", "test_dot", { radius = 2 })

local function parameters(granularity, min_vary, max_vary, min_radius, max_radius)
  return {
    granularity = granularity, min_vary = min_vary, max_vary = max_vary,
    min_radius = min_radius, max_radius = max_radius,
  }
end

test("each vertex of a rock lies in its own segment, within the radii", function(t)
  for _, p in ipairs { parameters(20, 25, 75, 30, 50), parameters(30, 0, 100, 20, 60), parameters(3, 50, 50, 9, 9) } do
    for seed = 1, 30 do
      local points = outline.rock(p, seed)
      t.equal(#points, 2 * p.granularity)
      for i = 1, p.granularity do
        local x, y = points[2 * i - 1], points[2 * i]
        local along = 100 * (math.atan(y, x) % vector.TURN / vector.TURN * p.granularity - (i - 1))
        t.near(along, (p.min_vary + p.max_vary) / 2, (p.max_vary - p.min_vary) / 2 + 1e-6)
        t.near(vector.length(x, y), (p.min_radius + p.max_radius) / 2, (p.max_radius - p.min_radius) / 2 + 1e-6)
      end
    end
  end
end)

test("a seed fixes a rock, and a small change of radius moves it little", function(t)
  local rock = outline.rock(parameters(20, 25, 75, 30, 50), 7)
  t.equal(outline.rock(parameters(20, 25, 75, 30, 50), 7), rock)
  t.ok(outline.rock(parameters(20, 25, 75, 30, 50), 8)[1] ~= rock[1])
  for i, value in ipairs(outline.rock(parameters(20, 25, 75, 30, 51), 7)) do t.near(value, rock[i], 1) end
end)

test("mirror reflects all but the points on the axis", function(t)
  t.equal(outline.mirror { 9, 0, -5, 4, -2, 0 }, { 9, 0, -5, 4, -2, 0, -5, -4 })
end)

test("seeded numbers and weighted choices are evenly spread", function(t)
  local sum, heavy, items = 0, 0, { { weight = 1 }, { weight = 0 }, { weight = 3 } }
  for i = 1, 2000 do
    sum = sum + choose.seeded(5, i)
    local chosen = choose.weighted(items)
    t.ok(chosen ~= items[2])
    if chosen == items[3] then heavy = heavy + 1 end
  end
  t.near(sum / 2000, 0.5, 0.03)
  t.near(heavy / 2000, 0.75, 0.04)
  t.equal(choose.weighted { { weight = 0 } }, nil)
end)

test("toward pushes the short way across an edge, and not at all from the same place", function(t)
  local e = game.spawn(dot, { x = 5, y = 100 })
  steer.toward(e, { x = game.width - 5, y = 100 }, 10)
  steer.toward(e, e, 10)
  t.near(e.vx, -10)
  t.near(e.vy, 0)
end)

test("a shot along the intercept meets a moving target", function(t)
  for _ = 1, 50 do
    local from = places.centre()
    local target = game.spawn(dot, {
      x = from.x + game.random(-200, 200), y = from.y + game.random(-200, 200),
      vx = game.random(-99, 99), vy = game.random(-99, 99),
    })
    local angle, seconds = steer.intercept(from, target, 400, 30, -20)
    local vx, vy = vector.polar(angle, 400)
    t.near(from.x + (vx + 30) * seconds, target.x + target.vx * seconds, 0.01)
    t.near(from.y + (vy - 20) * seconds, target.y + target.vy * seconds, 0.01)
  end
  local _, never = steer.intercept({ x = 0, y = 0 }, game.spawn(dot, { x = 50, vx = 500 }), 100)
  t.equal(never, math.huge)
end)

test("closest approach gives the time and the gap", function(t)
  local seconds, gap = steer.closest_approach(game.spawn(dot), game.spawn(dot, { x = 100, y = 30, vx = -50 }))
  t.near(seconds, 2)
  t.near(gap, 30)
end)

test("a clear place keeps its distance, and an impossible one still gives a place", function(t)
  local e = game.spawn(dot, places.centre())
  for _ = 1, 100 do t.ok(game.distance(e, places.clear_of(dot, 300)) >= 300) end
  t.ok(game.distance(e, places.clear_of(dot, 1e6)) > 300)
end)

test("colours are read in every form", function(t)
  t.equal({ color.parts("#f00") }, { 1, 0, 0, 1 })
  t.equal(color.fade("#0000ffff", 0.5), { 0, 0, 1, 0.5 })
  t.equal(color.mix("#000000", { 1, 1, 1 }, 0.25), { 0.25, 0.25, 0.25, 1 })
  t.fails(function() color.parts("red") end, "'red' is not a colour")
end)

test("numbers are grouped, and roll exactly to their goal", function(t)
  t.equal({ hud.number(0), hud.number(999), hud.number(-123) }, { "0", "999", "-123" })
  t.equal(hud.number(1234567), "1,234,567")
  local shown = 0
  for _ = 1, 120 do shown = hud.roll(shown, 12345, game.dt) end
  t.equal(shown, 12345)
end)

local popups = require "lib:popups"

test("pop-ups stay on the field, are limited in number, and go", function(t)
  t.set("popup.limit", 2)
  for _ = 1, 3 do popups.show { text = "1,000", x = -50, y = 300 } end
  t.equal(game.count("lib:popup"), 2)
  t.ok(game.first("lib:popup").x > 0)
  t.step(60)
  t.equal(game.count("lib:popup"), 0)
end)

test("a popup shows a number as text", function(t)
  popups.show { text = 100.0, x = 300, y = 300 }
  t.equal(game.first("lib:popup").data.text, "100")
end)
