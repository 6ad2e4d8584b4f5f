-- The field is never empty: each wave comes in over the last of the one before.
local clock = require "clock"
local places = require "lib:places"
local waves = require "asteroids:waves.current"

local tune = game.tunables("score_attack", {
  thin = { default = 5, min = 0, max = 100, integer = true, help = "With this few rocks left, the next wave comes" },
  longest = { default = 25, min = 3, max = 600, help = "Seconds after which it comes anyway, unless it is crowded" },
})

local SHORTEST, CROWD = 2, 24

game.remove("rule", "asteroids:end_wave")
for _, boss in ipairs { "mothership", "serpent", "citadel" } do game.remove("wave", "asteroids:" .. boss) end

game.set("wave.first", 5)
game.set("wave.base", 5)
game.set("wave.step", 0.4)
game.set("wave.grace", 1.5)
game.set("surge.first", 0)
game.set("surge.lull", 8)
game.set("saucer.first", 4)
game.set("powerup.chance", 0.05)
game.set("mothership.hp", 22)

-- Brings the next wave once this one is thin or old.
game.on("late", "overlap_waves", function()
  local wave, rocks = waves.current(), game.count("rock")
  local age = game.time - wave.started
  if game.over or age < SHORTEST then return end
  local thin = tune.thin * (clock.in_rush() and 2 or 1)
  if rocks <= thin or age >= tune.longest and rocks < CROWD then
    game.call("asteroids:begin_wave", { number = wave.number + 1 })
  end
end)

---Leaves a power-up just ahead of each ship.
local function hand_out()
  for ship in game.each("ship") do
    local x, y = ship.x + 70 * math.cos(ship.angle), ship.y + 70 * math.sin(ship.angle)
    game.call("asteroids:drop_powerup", { x = x, y = y, powerup = "asteroids:spread" })
  end
end

-- A game opens with a better gun within reach.
game.on("start", "opening_gift", hand_out)

-- The rush brings the biggest prize, and the means to take it.
game.on("rush_began", "send_prize", function()
  hand_out()
  game.call("asteroids:drop_powerup", places.centre())
  game.call("asteroids:send_boss", { type = "asteroids:mothership" })
end)
