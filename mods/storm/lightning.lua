-- Lightning takes the place of hyperspace. Bolts leap outward from rock to rock, forking, until they leave the field.
local choose = require "lib:choose"
local color = require "lib:color"
local players = require "asteroids:players"
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("lightning", {
  cost = { default = 600, min = 1, max = 100000, integer = true, help = "How much hail must be shot to charge it" },
  bolts = { default = 9, min = 1, max = 40, integer = true, help = "How many bolts leave the ship" },
  fork = { default = 0.2, min = 0, max = 0.5, help = "The chance that a bolt forks at each leap" },
  reach = { default = 24, min = 0, max = 200, help = "How far round its end a bolt destroys things" },
})

local LEAP = 56
local LEAP_SECONDS = 2 / 60
local AFTERGLOW = 0.7
local MOST_BOLTS = 900

-- Crooked lines from (-1, 0) to the origin. A bolt is one of them, scaled to its length.
local ZIGZAGS = {}
for seed = 1, 8 do
  local points = { -1, 0 }
  for bend = 1, 4 do
    points[2 * bend + 1], points[2 * bend + 2] = bend / 5 - 1, 0.3 * (choose.seeded(seed, bend) - 0.5)
  end
  points[11], points[12] = 0, 0
  ZIGZAGS[seed] = points
end

-- Hundreds of bolts show at once, so each is one thin stroke, which cools from white to violet.
local SHADES, COOLING = 16, {}
for shade = 0, SHADES do COOLING[shade] = color.mix("#6048ff", "#f0f4ff", shade / SHADES) end

local state = game.state { charge = {} }

game.define("entity", "bolt", {
  help = "One leap of lightning, which ends at the entity's place",
  solid = false, confined = false, life = AFTERGLOW, blend = "add", layer = 6,
  draw = function(bolt)
    local points, left = ZIGZAGS[bolt.id % #ZIGZAGS + 1], math.min(1, (bolt.life or 0) / AFTERGLOW)
    draw.path(points, { color = COOLING[math.floor(SHADES * left)], width = 1.5 + 1.5 * left, alpha = 2 * left })
  end,
})
game.define("event", "leap_due", { help = "(bolt) It is time for the lightning to go on from this bolt." })
game.define("sound", "thunder", {
  layers = {
    { wave = "noise", frequency = 9000, lowpass = { 9000, 1500 }, duration = 0.5, decay = 2, volume = 0.6 },
    { wave = "noise", frequency = 500, lowpass = { 900, 60 }, duration = 2.6, delay = 0.08, decay = 1.5, volume = 0.9 },
    { wave = "sine", frequency = { 90, 30 }, duration = 1.4, decay = 2, volume = 0.6 },
  },
})
game.define("sound", "charged", { wave = "triangle", notes = { 392, 587, 784, 1175 }, duration = 0.35, volume = 0.4 })
game.patch("action", "hyperspace", { label = "Lightning" })

---@class storm.lightning
local lightning = {}

---@param player integer
---@return number share 1 when it is ready.
function lightning.charge(player)
  return math.min(1, (state.charge[player] or 0) / tune.cost)
end

---@param from Place
---@param course number
---@param player integer
local function leap(from, course, player)
  local dx, dy = vector.polar(course + game.random(-0.45, 0.45), LEAP)
  local aim = { x = from.x + dx, y = from.y + dy }
  local to = game.nearest("rock", aim, LEAP / 2) or aim
  dx, dy = game.offset(from, to)
  local bolt = game.spawn("bolt", {
    x = to.x, y = to.y, angle = math.atan(dy, dx), scale = vector.length(dx, dy),
    data = { player = player, course = course },
  })
  for _, rock in ipairs(game.near("rock", bolt, tune.reach)) do
    game.call("asteroids:damage", { target = rock, by = bolt })
  end
  game.after(LEAP_SECONDS, "leap_due", bolt)
end

-- Carries the lightning on, as long as it is over the field.
game.on("leap_due", "leap_on", function(bolt)
  if bolt.x < 0 or bolt.y < 0 or bolt.x > game.width or bolt.y > game.height then return end
  local data = bolt.data
  local fork = game.count("storm:bolt") < MOST_BOLTS and choose.chance(tune.fork) and game.random(0.15, 0.45) or 0
  leap(bolt, data.course + fork, data.player)
  if fork > 0 then leap(bolt, data.course - fork, data.player) end
end)

-- Lets the lightning loose from `ship`, charged or not.
game.rule("strike", function(args)
  local ship = args.ship
  for index = 1, tune.bolts do leap(ship, ship.angle + vector.TURN * index / tune.bolts, ship.data.player or 1) end
  game.flash("#b0b8ff48", 0.15)
  game.shake(10)
  game.sound("thunder")
end)

game.replace("asteroids:hyperspace", function(args)
  local player = args.ship.data.player or 1
  if lightning.charge(player) < 1 then return end
  state.charge[player] = 0
  game.call("strike", args)
end)

-- Hail that a player destroys, other than by lightning, charges it.
game.on("asteroids:destroyed", "gain_charge", function(target, by)
  local player = target:has("hail") and by and by.type ~= "storm:bolt" and players.owner(by)
  if not player or lightning.charge(player) == 1 then return end
  state.charge[player] = (state.charge[player] or 0) + 1
  if lightning.charge(player) == 1 then game.sound("charged") end
end)

return lightning
