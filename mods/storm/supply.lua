-- Each wave has a supply of hail, which comes in along the arms of a spiral. When little is left, the storm breaks.
local eye = require "eye"
local hail = require "hail"
local vector = require "lib:vector"
local waves = require "asteroids:waves.current"
local wind = require "wind"

local tune = game.tunables("storm", {
  density = { default = 5000, min = 0, max = 50000, integer = true, help = "The most hail in the air at once" },
  supply = { default = 10000, min = 0, max = 1000000, integer = true, help = "The hail in the first wave" },
  growth = { default = 1000, min = 0, max = 100000, integer = true, help = "How much more each later wave has" },
  width = { default = 0.75, min = 0, max = 3, help = "How far an arm spreads to each side, in radians" },
  calm = { default = 250, min = 0, max = 50000, integer = true, help = "The storm breaks when this little is left" },
})

local GATHER_TICKS = 70 -- Within the free shield that a wave begins with.
local BREAK_RATE = 4 -- Pieces a tick.

local state = game.state { waiting = 0, total = 0, gathering = 0, owed = 0 }

---@class storm.supply
local supply = {}

---How much of this wave's hail is still to be destroyed, 0 to 1.
---@return number
function supply.left()
  return math.min(1, (state.waiting + game.count("hail")) / math.max(1, state.total))
end

---Adds hail where the wind would have carried it by now.
---@param wanted number A fraction is carried over to the next call.
---@param inward number How far along the arms: 0 is out of sight, and 1 at the wall of the eye.
local function release(wanted, inward)
  state.owed = state.owed % 1 + wanted
  local count = math.min(math.floor(state.owed), state.waiting, tune.density - game.count("hail"))
  local middle, rim, round, inflow = eye.place(), supply.rim(), wind.speeds()
  for _ = 1, count do
    local arm = math.random(hail.ARMS)
    local distance = vector.lerp(rim, 1.3 * eye.radius(), inward) + game.random(0, 12)
    local angle = vector.TURN * arm / hail.ARMS + 0.12 * game.time + round / inflow * math.log(rim / distance)
    local x, y = vector.polar(angle + tune.width * (math.random() - math.random()), distance)
    hail.spawn(middle.x + x, middle.y + y, arm)
    state.waiting = state.waiting - 1
  end
end

---How far it is from the eye to the farthest corner, past which new hail is out of sight.
---@return number
function supply.rim()
  local middle = eye.place()
  return 20 + vector.length(math.max(middle.x, game.width - middle.x), math.max(middle.y, game.height - middle.y))
end

-- Lays in the hail of wave `number`, and shields the ships while it gathers.
game.rule("stock", function(args)
  state.total = tune.supply + tune.growth * (args.number - 1)
  state.waiting, state.gathering = state.total, GATHER_TICKS
  for ship in game.each("ship") do game.call("asteroids:grant_grace", { ship = ship, seconds = 3 }) end
end)

-- Stocks the wave being played, if the mod was turned on in the middle of it.
game.on("start", "stock_late", function()
  if state.total == 0 then game.call("stock", { number = waves.current().number }) end
end)

-- Stocks each wave.
game.on("asteroids:wave_started", "stock_wave", function(number) game.call("stock", { number = number }) end)

-- Nothing more comes once a wave is over.
game.on("asteroids:wave_cleared", "stop_supply", function() state.waiting = 0 end)

-- Fills the arms from the outside in as a wave begins, and then feeds them.
game.on("tick", "feed", function(dt)
  if state.gathering > 0 then
    state.gathering = state.gathering - 1
    return release(0.9 * tune.density / GATHER_TICKS, 1 - state.gathering / GATHER_TICKS)
  end
  local _, inflow = wind.speeds()
  release(tune.density * dt * inflow / supply.rim(), 0)
end)

-- Spares the player a hunt for the last few pieces.
game.on("tick", "break_up", function()
  if state.total == 0 or state.waiting > 0 or game.count("hail") > tune.calm then return end
  for _ = 1, BREAK_RATE do
    local piece = game.first("hail")
    if piece then game.call("asteroids:kill", { target = piece }) end
  end
end)

return supply
