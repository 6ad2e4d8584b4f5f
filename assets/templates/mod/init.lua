-- Little moons circle your ship and smash the rocks they touch.
-- Keep the game running while you edit: each save shows at once. Try 8 moons.
local vector = require "lib:vector" -- A helper from the bundled library. Your own parts/x.lua is "parts/x".

-- Each tunable is also a slider in the tuning panel (F1).
local tune = game.tunables("my_mod", {
  moons = { default = 2, min = 0, max = 12, integer = true, help = "How many moons there are" },
  distance = { default = 64, min = 30, max = 300, help = "From the ship to its moons" },
  speed = { default = 2.5, min = -12, max = 12, help = "Radians a second" },
  rest = { default = 3, min = 0, max = 20, help = "Seconds that a moon is harmless after a hit" },
})

-- Whatever changes in play goes here or in an entity's `data`, so that it survives a reload, a rewind and a save.
local state = game.state { angle = 0 }

-- Other mods know this type as "my_mod:moon". That is also a tag, for finding them.
game.define("entity", "moon", { radius = 7, color = "#7df9ff", fill = "#7df9ff40" })
game.define("particles", "dust", { count = 0.6, life = 0.5, speed = { 0, 15 }, colors = { "#7df9ff", "#3060ff00" } })
game.define("sound", "ready", { wave = "sine", notes = { 660, 990 }, duration = 0.12, volume = 0.2 })
game.define("event", "rested", { help = "(moon) It can smash again" })

---@param dt number Seconds: there are 60 ticks in each.
game.on("late", "orbit", function(dt)
  state.angle = state.angle + tune.speed * dt
  local ship = game.first("ship")
  if ship and game.count("my_mod:moon") < tune.moons then game.spawn("moon") end

  local number = 0
  for moon in game.each("my_mod:moon") do
    number = number + 1
    if ship and number <= tune.moons then
      local dx, dy = vector.polar(state.angle + 2 * math.pi * number / tune.moons, tune.distance)
      moon.x, moon.y = ship.x + dx, ship.y + dy
      if moon.solid then game.burst("dust", moon) end
    else
      moon:destroy()
    end
  end
end)

game.contact("my_mod:moon", "rock", "smash", function(moon, rock)
  if not moon.solid then return end
  -- The game's own rule does the splitting and the scoring, along with whatever other mods have added to it.
  game.call("asteroids:damage", { target = rock, by = game.first("ship"), amount = 1 })
  moon.solid, moon.alpha = false, 0.3
  game.after(tune.rest, "rested", moon)
end)

---@param moon Entity
game.on("rested", "wake", function(moon)
  moon.solid, moon.alpha = true, 1
  game.sound("ready", moon)
end)
