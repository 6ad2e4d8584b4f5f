-- Cards combine. Each game here holds a few, and goes through everything that a card can hook.
local deck = require "deck"
local players = require "asteroids:players"
local powerups = require "lib:powerups"
local rocks = require "asteroids:rocks.rock"

game.remove("rule", "schedule_first_draft")

local CARDS, GROUP = game.defined "card", 4

local function exercise(t, names)
  t.restart { seed = #names }
  local ship = players.ship(1)
  for _, name in ipairs(names) do game.call("give", { player = 1, card = name }) end
  t.equal(#deck.hand(1).cards, #names)
  deck.tell(ship, "wave")
  for index = 1, 3 do
    rocks.spawn { x = ship.x, y = ship.y - 70 * index, size = index == 1 and "small" or "large" }
    game.call("asteroids:send_enemy", { type = "asteroids:wasp", x = ship.x + 50 * index, y = ship.y, warning = 0 })
  end
  game.spawn("asteroids:enemy_shot", { x = ship.x - 30, y = ship.y, vx = 200 })
  for _ = 1, 10 do game.call("asteroids:fire", { ship = ship }) end
  t.hold "fire"
  t.hold "thrust"
  t.step(25)
  deck.tell(ship, "pulse")
  t.tap "hyperspace"
  t.step(45)
  for _ = 1, 4 do
    if ship.alive then ship:untag("away") end
    powerups.clear(ship)
    ship.data.shielded = false
    game.call("asteroids:damage", { target = ship })
  end
  t.ok(not ship.alive and players.get(1).score > 0, table.concat(names, " "))
  t.step(15)
end

-- Every two groups play together, so every two cards do.
for first = 1, #CARDS - GROUP, GROUP do
  test(("%s and the next %d play with every later card"):format(CARDS[first], GROUP - 1), function(t)
    for second = first + GROUP, #CARDS, GROUP do
      local names = table.move(CARDS, first, first + GROUP - 1, 1, {})
      exercise(t, table.move(CARDS, second, math.min(#CARDS, second + GROUP - 1), GROUP + 1, names))
    end
  end)
end

test("all the cards play at once, in either order", function(t)
  local backward = {}
  for index, name in ipairs(CARDS) do backward[#CARDS + 1 - index] = name end
  exercise(t, CARDS)
  exercise(t, backward)
end)
