-- The way through the sectors, and where on it a wave lies. Past the last, it goes round again.
local choose = require "lib:choose"
local waves = require "asteroids:waves.current"

game.define("kind", "voyage:sector", {
  help = "A stretch of the voyage. They are flown in the order declared, and each one's last wave has its boss",
  fields = {
    help = { type = "string" },
    label = { type = "string", required = true },
    color = { type = "color", required = true },
    waves = { type = "strings", of = "wave", required = true, help = "Full names" },
    boss = { type = "entity", required = true },
    boss_hp = { type = "number", default = 1, min = 0.01, help = "Multiplies the hit points of its boss" },
    music = { type = "rubble:music" },
    hazard = { type = "string", help = "The full name of a rule that sends one" },
    hazard_every = { type = "number", default = 10, min = 1, help = "Seconds between them" },
    warning = { type = "string", help = "A line about the hazard" },
    backdrop = { type = "function", help = "(width, height) Draws its sky" },
  },
})

local route = {}

---@class voyage.Stop
---@field sector table
---@field step integer Which of its waves, from 1.
---@field is_boss boolean
---@field lap integer 0 until the voyage has been won.

---@return table[]
function route.sectors() return choose.definitions("voyage:sector") end

---How many waves it takes to win.
---@return integer
function route.length()
  local length = 0
  for _, sector in ipairs(route.sectors()) do length = length + #sector.waves end
  return length
end

---@param number? integer Default: the current wave.
---@return voyage.Stop
function route.stop(number)
  local before, length = math.max(0, (number or waves.current().number) - 1), route.length()
  local step = before % length + 1
  for _, sector in ipairs(route.sectors()) do
    if step <= #sector.waves then
      return { sector = sector, step = step, is_boss = step == #sector.waves, lap = before // length }
    end
    step = step - #sector.waves
  end
  error "a voyage needs a sector with a wave in it"
end

game.replace("asteroids:choose_wave", function(args)
  local stop = route.stop(args.number)
  return stop.sector.waves[stop.step]
end)

-- The default game plays the music, with layers that follow the combo. Its own track serves for its own bosses.
for _, rule in ipairs(game.defined "rule") do
  if rule == "asteroids:track" then
    game.wrap(rule, function(inner, ...)
      local boss, usual = game.first("boss"), inner(...)
      if not usual or boss and boss.type ~= "voyage:arbiter" then return usual end
      return route.stop().sector.music or usual
    end)
  end
end

return route
