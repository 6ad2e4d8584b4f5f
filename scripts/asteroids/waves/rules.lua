-- How many rocks a wave has, and where they go. The waves themselves are in list.lua.
local choose = require "lib:choose"
local places = require "lib:places"
local rocks = require "rocks.rock"
local waves = require "waves.current"

local tune = game.tunables("wave", {
  base = { default = 3, min = 0, max = 10000, integer = true, help = "Wave n has base + step * n large rocks" },
  step = { default = 1, min = 0, max = 1000, help = "How many more rocks each wave brings" },
  max = { default = 20000, min = 1, max = 20000, integer = true, help = "The most rocks that a wave begins with" },
  speedup = { default = 0.05, min = 0, max = 1, help = "How much faster the rocks of each wave are" },
  clearance = { default = 170, min = 0, max = 1000, help = "The space left between a ship and a new rock" },
})

game.define("kind", "wave", {
  help = "A sort of wave. One that has not been played yet comes first; after that they are picked by weight",
  fields = {
    help = { type = "string" },
    label = { type = "string", help = "Shown under the wave's number" },
    from = { type = "integer", default = 1, min = 1, help = "The first wave that it can be" },
    to = { type = "integer", min = 1, help = "The last" },
    every = { type = "integer", min = 1, help = "Makes it wave `from` and each this many after, and no others" },
    weight = { type = "number", default = 1, min = 0, help = "How often it is picked, against the others" },
    rocks = { type = "number", default = 1, min = 0, help = "Multiplies the number of rocks" },
    pace = { type = "number", default = 1, min = 0, help = "Multiplies their speed" },
    rock = { type = "entity", help = "Their type. Default `asteroids:rock`" },
    color = { type = "color", help = "Their colour, and the banner's" },
    mineral = { type = "mineral", help = "What some of them are made of" },
    share = { type = "number", default = 0.25, min = 0, max = 1, help = "How many of them" },
    enemies = { type = "strings", of = "entity", default = {}, help = "The types that its surges bring, in turn" },
    boss = { type = "entity", help = "Arrives when the rocks are gone" },
    start = { type = "function", help = "(number) Called once the rocks are placed" },
  },
})

local state = game.state { waves_played = {} }

---@param wave table
---@param number integer
---@return boolean
local function fits(wave, number)
  if wave.weight == 0 or number < wave.from or number > (wave.to or number) then return false end
  return (number - wave.from) % (wave.every or 1) == 0
end

-- The full name of the `wave` definition to play as wave `number`; nil for a plain one.
game.rule("choose_wave", function(args)
  local open = choose.definitions("wave", function(wave) return fits(wave, args.number) end)
  local fixed, fresh
  -- The last declared wins, so that a mod's wave comes before the game's own.
  for _, wave in ipairs(open) do
    if wave.every then fixed = wave end
    if not state.waves_played[wave.id] then fresh = wave end
  end
  local chosen = fixed or fresh or choose.weighted(open)
  if not chosen then return nil end
  state.waves_played[chosen.id] = true
  return chosen.id
end)

-- Where a wave's next rock goes, as `{ x, y }`.
game.rule("place_rock", function()
  return places.clear_of("ship", tune.clearance + game.get("rock.max_radius"))
end)

local PLAIN = { rocks = 1, pace = 1, share = 0 }

-- Fills the field with the rocks of wave `number`.
game.rule("wave", function(args)
  local number = args.number
  local wave = number == waves.current().number and waves.definition() or PLAIN
  local count = math.min(tune.max, math.ceil((tune.base + tune.step * number) * wave.rocks))
  local pace = wave.pace * (1 + tune.speedup * math.max(0, number - 1))
  for index = 1, count do
    local place = game.call("place_rock", { number = number }) or places.edge()
    local mineral = index <= math.ceil(count * wave.share) and wave.mineral or nil
    local rock = rocks.spawn { type = wave.rock, x = place.x, y = place.y, tint = wave.color, mineral = mineral }
    if rock.alive then game.call("launch_rock", { rock = rock, pace = pace }) end
  end
  if wave.start then wave.start(number) end
end)
