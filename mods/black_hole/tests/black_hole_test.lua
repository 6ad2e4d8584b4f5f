local players = require "asteroids:players"

local function collect(t)
  local ship = game.spawn("asteroids:ship", { x = 100, y = 300, angle = 0 })
  game.call("asteroids:drop_powerup", { x = 100, y = 300, powerup = "black_hole:black_hole" })
  t.step()
  return ship, game.first("black_hole:hole")
end

test("the hole flies ahead of the ship, and the ship's shield outlasts it", function(t)
  local ship, hole = collect(t)
  t.step(120)
  t.ok(hole.x > 250)
  t.near(t.step_until(function() return not hole.alive end), 180, 1)
  t.ok(ship.data.shielded)
end)

test("it swallows a rock in reach, pieces and all, for the player", function(t)
  collect(t)
  game.spawn("asteroids:rock", { x = 320, y = 120 })
  t.step_until(function() return game.count("rock") == 0 end, 300)
  t.ok(players.get(1).score >= 510)
end)

test("it leaves a rock out of reach alone", function(t)
  collect(t)
  local rock = game.spawn("asteroids:rock", { x = 650, y = 20 })
  t.step(300)
  t.equal({ rock.x, rock.y }, { 650, 20 })
end)
