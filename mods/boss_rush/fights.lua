-- Each fight is a boss's own wave, with the boss there from the start.
local choose = require "lib:choose"
local places = require "lib:places"
local players = require "asteroids:players"
local rocks = require "asteroids:rocks.rock"
local waves = require "asteroids:waves.current"

local tune = game.tunables("boss_rush", {
  rocks = { default = 5, min = 0, max = 100, integer = true, help = "With fewer rocks than this, another drifts in" },
  rounds = { default = 2, min = 1, max = 4, integer = true, help = "How often each boss comes, tougher each time" },
  pause = { default = 4, min = 0, max = 30, help = "Seconds between fights" },
})

local ROCK_TICKS = 120
local NUMERALS = { "", " II", " III", " IV" }

-- `times` has the seconds that each fight took, and `ticks` counts the one that is on.
local state = game.state { times = {}, ticks = 0, fighting = false }

game.define("event", "boss_beaten", { help = "(number, seconds) A fight is won." })
game.define("event", "all_beaten", { help = "() The pause after the last fight is over." })

game.remove("rule", "asteroids:end_wave")
game.remove("rule", "asteroids:send_saucers")
game.set("wave.step", 0)
game.set("wave.base", 4)
game.set("surge.first", 14)
game.set("surge.lull", 20)
game.set("boss.toughening", 0.15)
game.set("powerup.chance", 0.06)
game.set("lives.start", 5)

local fights = {}

---The waves that have a boss, in the order that a game would meet them, and each boss once.
---@return table[]
local function round()
  local seen = {}
  local list = choose.definitions("wave", function(wave)
    if not (wave.boss and game.definition("entity", wave.boss)) or seen[wave.boss] then return false end
    seen[wave.boss] = true
    return true
  end)
  table.sort(list, function(a, b) return a.from < b.from end)
  return list
end

---The wave of each fight.
---@return table[]
function fights.all()
  local once, list = round(), {}
  for _ = 1, tune.rounds do table.move(once, 1, #once, #list + 1, list) end
  return list
end

---The name of a fight's boss, with the round after the first.
---@param number integer
---@return string
function fights.label(number)
  local once = round()
  local wave = once[(number - 1) % math.max(1, #once) + 1]
  local label = wave and (game.definition("entity", wave.boss).data or {}).label or "BOSS"
  return label .. (NUMERALS[(number - 1) // math.max(1, #once) + 1] or "")
end

---Seconds spent fighting. The clock stands while a boss is on its way.
---@return number
function fights.total()
  local total = state.ticks * game.dt
  for _, seconds in ipairs(state.times) do total = total + seconds end
  return total
end

game.replace("asteroids:choose_wave", function()
  local wave = fights.all()[#state.times + 1]
  return wave and wave.id
end)

-- Sends the wave's boss at once.
game.on("asteroids:wave_started", "open_fight", function()
  local definition = fights.all()[#state.times + 1]
  if not definition then return game.emit("all_beaten") end
  waves.current().boss_sent, state.fighting = true, true
  local boss = game.call("asteroids:send_boss", { type = definition.boss })
  if boss then boss.data.label = fights.label(#state.times + 1) end
end)

-- Turned on in the middle of a game, it begins with the first boss.
game.on("start", "join_late", function()
  if not state.fighting and not game.over then game.call("asteroids:begin_wave", { number = 1 }) end
end)

local function send_rock()
  local place, wave = places.clear_of("ship", 300, places.edge), waves.definition() or {}
  local rock = rocks.spawn { x = place.x, y = place.y, tint = wave.color }
  if rock.alive then game.call("asteroids:launch_rock", { rock = rock }) end
end

local function refit()
  for _, player in ipairs(players.all()) do
    if player.lives > 0 then
      player.lives = player.lives + 1
      game.emit("asteroids:life_gained", player.number)
    end
  end
  for ship in game.each("ship") do ship.data.shield_energy = 1 end
end

local function win_fight()
  local wave, seconds = waves.current(), state.ticks * game.dt
  state.times[#state.times + 1], state.ticks, state.fighting, wave.cleared = seconds, 0, false, game.time
  for _, tag in ipairs { "enemy", "rock" } do
    for entity in game.each(tag) do
      game.call("asteroids:explode", { target = entity })
      entity:destroy()
    end
  end
  for shot in game.each("enemy_shot") do shot:destroy() end
  game.emit("boss_beaten", #state.times, seconds)
  game.emit("asteroids:wave_cleared", wave.number)
  if #state.times >= #fights.all() then return game.after(tune.pause, "all_beaten") end
  refit()
  game.after(tune.pause, "asteroids:wave_due", wave.number + 1)
end

-- Times the fight, keeps it in rocks, and ends it with the boss.
game.on("late", "run_fight", function()
  if not state.fighting or game.over then return end
  local boss = game.first("boss")
  if not boss then return win_fight() end
  if boss:has("arriving") then return end
  state.ticks = state.ticks + 1
  if state.ticks % ROCK_TICKS == 0 and game.count("rock") < tune.rocks then send_rock() end
end)

return fights
