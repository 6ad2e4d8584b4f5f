-- When balls come. A timer counts up and down for ever: they come thickest at both of its ends, and thinnest in the
-- middle, so that frenzy and calm alternate. Each time that it passes the middle, a new wave begins.
local choose = require "lib:choose"
local vector = require "lib:vector"

local tune = game.tunables("tide", {
  span = { default = 22, min = 2, max = 300, help = "Seconds that the timer takes from one end to the other" },
  calm = { default = 0.45, min = 0, max = 20, help = "Balls a second in the middle, in wave 1" },
  frenzy = { default = 1.5, min = 0, max = 50, help = "Balls a second at either end, in wave 1" },
  growth = { default = 0.25, min = 0, max = 5, help = "How many more come in each later wave, as a share" },
  pair = { default = 1.6, min = 1, max = 5, help = "Multiplies how many come when two are playing" },
  limit = { default = 150, min = 1, max = 1000, integer = true, help = "None comes while this many are in play" },
  first = { default = 1, min = 1, max = 100, integer = true, help = "The wave that a game begins with" },
})

-- The timer runs from -1 to 1.
local state = game.state { timer = 0, direction = 1, due = 0.8, wave = 0, wave_started = 0 }

---@class boost.tide
local tide = {}

---The intensity that is announced as a frenzy.
tide.FRENZY = 0.4

---0 in the middle of the timer, and 1 at either end.
---@return number
function tide.intensity()
  return state.timer * state.timer
end

---@return boolean
function tide.is_frenzy()
  return tide.intensity() >= tide.FRENZY
end

---The ball types that can come in this wave.
---@return table[]
function tide.types()
  return choose.definitions("entity", function(each)
    return each.data and each.data.from and each.data.from <= state.wave
  end)
end

---@param number integer
local function begin_wave(number)
  state.wave, state.wave_started = number, game.time
  game.emit("wave_started", number)
end

-- Begins the first wave.
game.on("start", "start_tide", function() begin_wave(tune.first) end)

-- How many balls come each second, now.
game.rule("serving_rate", function()
  local rate = vector.lerp(tune.calm, tune.frenzy, tide.intensity()) * (1 + tune.growth * (state.wave - 1))
  return game.players > 1 and rate * tune.pair or rate
end)

-- Counts the timer up and down.
game.on("tick", "run_tide", function(dt)
  if game.over then return end
  local before, was_frenzy = state.timer * state.direction, tide.is_frenzy()
  state.timer = vector.clamp(state.timer + state.direction * 2 * dt / tune.span, -1, 1)
  if before < 0 and state.timer * state.direction >= 0 then begin_wave(state.wave + 1) end
  if math.abs(state.timer) == 1 then state.direction = -state.direction end
  if tide.is_frenzy() and not was_frenzy then game.emit("frenzy") end
end)

-- Serves balls as they fall due.
game.on("tick", "serve_balls", function(dt)
  if game.over then return end
  state.due = state.due + (game.call("serving_rate", {}) or 0) * dt
  local count = math.floor(state.due)
  state.due = state.due - count
  for _ = 1, math.min(count, tune.limit - game.count("ball")) do
    local options = {}
    for index, each in ipairs(tide.types()) do options[index] = { id = each.id, weight = each.data.weight or 1 } end
    local chosen = choose.weighted(options)
    if chosen then game.call("serve", { type = chosen.id, side = choose.sign(), wave = state.wave }) end
  end
end)

return tide
