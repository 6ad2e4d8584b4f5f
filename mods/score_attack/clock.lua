-- The three minutes, and the rush that ends them.
local hud = require "lib:hud"
local players = require "asteroids:players"

local tune = game.tunables("score_attack", {
  time = { default = 180, min = 1, max = 3600, integer = true, help = "Seconds that a game lasts" },
  rush = { default = 30, min = 0, max = 3600, integer = true, help = "How many of them are the final rush" },
  rush_pay = { default = 2, min = 1, max = 100, integer = true, help = "Multiplies points in the rush" },
})

local TICKS = 60

-- Whole ticks, so that the end is exact. `before_rush` is everyone's points as the rush began.
local state = game.state { ticks = 0 }

game.define("event", "rush_began", { help = "() The final rush has begun." })
game.define("sound", "rush", {
  wave = "saw", notes = { 220, 262, 330, 440, 523, 659, 880 }, duration = 0.8, decay = 0.4, lowpass = 3000,
  volume = 0.3,
})
game.define("sound", "second", { wave = "square", frequency = 660, duration = 0.09, lowpass = 3000, volume = 0.25 })
game.define("sound", "time_up", {
  wave = "saw", frequency = { 440, 110 }, duration = 1.4, lowpass = 1800, volume = 0.4,
})

local clock = {}

---The last seconds, which are counted aloud.
clock.COUNTDOWN = 10

---@return number seconds
function clock.left() return math.max(0, tune.time - state.ticks / TICKS) end

---@return boolean
function clock.in_rush() return clock.left() <= tune.rush end

---@return number[] scores
---@return number total
local function scores()
  local list, total = {}, 0
  for index, player in ipairs(players.all()) do list[index], total = player.score, total + player.score end
  return list, total
end

local function finish()
  local list, total = scores()
  game.figure("Points a second", hud.number(total / tune.time))
  game.figure("In the final rush", hud.number(total - (state.before_rush or total)))
  game.sound("time_up")
  game.flash("#ffe14d50", 0.6)
  game.finish { title = "TIME UP", scores = list, summary = "In " .. hud.clock(tune.time) }
  for ship in game.each("ship") do game.call("asteroids:shockwave", { from = ship, reach = 900, amount = 4 }) end
end

-- Runs the clock, begins the rush, and ends the game.
game.on("late", "run_clock", function()
  if game.over then return end
  state.ticks = state.ticks + 1
  local left = clock.left()
  if left == 0 then return finish() end
  if clock.in_rush() and not state.before_rush then
    state.before_rush = select(2, scores())
    game.sound("rush")
    game.emit("rush_began")
  end
  if state.ticks % TICKS == 0 and left <= clock.COUNTDOWN then
    game.sound("second", { pitch = 2 - left / clock.COUNTDOWN })
  end
end)

game.wrap("asteroids:points", function(inner, args)
  return (inner(args) or 0) * (clock.in_rush() and tune.rush_pay or 1)
end)

return clock
