-- Keeps a wave busy. Rocks, squads and hazards go on coming for a set time, or for as long as its boss lives, so a
-- strong ship earns more without making the run shorter.
local choose = require "lib:choose"
local places = require "lib:places"
local rocks = require "asteroids:rocks.rock"
local route = require "route"
local settings = require "settings"
local tunable = require "lib:tunable"
local vector = require "lib:vector"
local waves = require "asteroids:waves.current"

local tune = game.tunables("voyage", {
  wave_time = { default = 25, min = 1, max = 300, help = "Seconds for which the first wave keeps coming" },
  wave_growth = { default = 2.1, min = 0, max = 10, help = "How many more for each wave after it" },
  crowd = { default = 1.3, min = 0, max = 20, help = "How many more rocks each wave keeps on the field" },
  lull = { default = 8, min = 1, max = 60, help = "Seconds between squads at first" },
  toughening = { default = 0.23, min = 0, max = 2, help = "How much tougher each wave is than the last" },
  quickening = { default = 0.065, min = 0, max = 1, help = "How much faster enemies and their shots get each wave" },
  drop_gap = { default = 30, min = 0, max = 600, help = "The least seconds between power-ups" },
})

local MOST_ENEMIES, FEWEST_ROCKS, MOST_ROCKS, STRAGGLERS = 30, 9, 45, 6
local LAST_GROWING_WAVE, LAST_TOUGHER_WAVE = 18, 100
local QUICKENS = { "eel.speed", "eel.turn_rate", "wasp.speed", "wasp.acceleration", "minelayer.mine_speed" }
local OVERTIME = 8
local ROCK_SHARE = { large = 1, medium = 0.5, small = 0 }

local state = game.state { due = { rock = 0, squad = 0, hazard = 0, drop = 0, overtime = 0 } }

game.define("entity", "tide", {
  help = "Holds a wave open for as long as it lives", tags = { "wave_enemy" }, solid = false, visible = false,
})

game.define("entity", "rift", {
  help = "Marks where a rock is about to come", tags = { "wave_enemy" }, solid = false, life = 1,
  draw = function(rift)
    game.draw.circle(0, 0, 46 * (1 - rift.life * rift.life), { color = rift.color, alpha = 0.6 * (1 - rift.life) })
  end,
})

---@return number
local function crew() return 1 + 0.5 * (game.players - 1) end

---@return number
local function quickness() return 1 + tune.quickening * math.min(waves.current().number, 2 * LAST_GROWING_WAVE) end

-- What the hit points of rocks and enemies are multiplied by.
game.rule("toughness", function()
  -- Cards multiply each other, so this must compound too.
  return (1 + tune.toughening) ^ vector.clamp(waves.current().number - 2, 0, LAST_TOUGHER_WAVE)
    * settings.difficulty().toughness
end)

-- Toughens rocks and enemies, and sets the pace of their shots.
game.on("spawn", "toughen", function(entity)
  if not entity.alive then return end
  if entity:has("enemy_shot") then
    local pace = settings.difficulty().shots * quickness()
    entity.vx, entity.vy = entity.vx * pace, entity.vy * pace
    return
  end
  local data = entity.data
  local share = entity:has("rock") and ROCK_SHARE[data.size] or entity:has("enemy") and not entity:has("boss") and 1
  if not share or share == 0 then return end
  local hp = tunable.number(data.hp or 1)
  data.hp = math.max(1, math.floor(hp * (1 + share * (game.call("toughness") - 1))))
end)

game.remove("rule", "asteroids:schedule_surges")

---@param stop voyage.Stop
local function send_boss(stop)
  local boss = game.call("asteroids:send_boss", { type = stop.sector.boss })
  if not boss then return end
  local times = stop.sector.boss_hp * settings.difficulty().toughness * crew()
    * (1 + tune.toughening) ^ math.min(stop.lap * route.length(), LAST_TOUGHER_WAVE)
  boss.data.hp = math.ceil(boss.data.hp * times)
  boss.data.full_hp, waves.current().boss_sent = boss.data.hp, true
end

-- Opens the wave, with its boss if it has one.
game.on("asteroids:wave_started", "open_wave", function(number)
  local stop, due = route.stop(number), state.due
  due.rock, due.squad, due.hazard = game.time + 2, game.time + (stop.is_boss and 12 or 2.5), game.time + 5
  if number == 1 then due.hazard = math.huge end
  for _, speed in ipairs(QUICKENS) do game.modify(speed, "quickening", { times = quickness() }) end
  local seconds = tune.wave_time + tune.wave_growth * (math.min(number, LAST_GROWING_WAVE) - 1)
  due.overtime = game.time + seconds * (stop.is_boss and 1.25 or 1) + OVERTIME
  if stop.is_boss then return send_boss(stop) end
  game.spawn("tide", { life = seconds, data = { seconds = seconds } })
end)

---@return boolean
local function is_open() return game.count("voyage:tide") + game.count("boss") > 0 end

-- A rift lets its rock in, unless a ship is in the way.
game.on("destroy", "open_rift", function(rift)
  if rift.type ~= "voyage:rift" or not is_open() or game.nearest("ship", rift, 130) then return end
  local wave = waves.definition() or {}
  local rock = rocks.spawn { x = rift.x, y = rift.y, tint = wave.color,
    mineral = choose.chance(0.3) and wave.mineral or nil }
  local pace = 1 + game.get("wave.speedup") * waves.current().number
  if rock.alive then game.call("asteroids:launch_rock", { rock = rock, pace = pace }) end
end)

-- Sends the wave's next squad.
game.rule("send_squad", function()
  local wave, enemies = waves.current(), (waves.definition() or {}).enemies or {}
  if #enemies == 0 or game.count("enemy") >= MOST_ENEMIES then return end
  game.call("asteroids:send_squad", { type = enemies[wave.surges % #enemies + 1] })
  wave.surges = wave.surges + 1
end)

local function reinforce()
  local stop, due, pressure = route.stop(), state.due, settings.difficulty().pressure
  local heat = math.min(1, waves.current().number / LAST_GROWING_WAVE)
  local crowd = math.min(MOST_ROCKS, FEWEST_ROCKS + tune.crowd * waves.current().number)
    * (stop.is_boss and 0.4 or 1)
  if game.time >= due.rock and game.count("rock") < crowd then
    local place = places.clear_of("ship", 300, places.anywhere, 60)
    game.spawn("rift", { x = place.x, y = place.y, color = stop.sector.color })
    due.rock = game.time + (stop.is_boss and 3 or 1.3 - 0.8 * heat) / crew()
  end
  if game.time >= due.squad then
    game.call("send_squad")
    due.squad = game.time + tune.lull * (stop.is_boss and 2 or 1) * (1 - 0.65 * heat)
      / (pressure * crew())
  end
  if game.time >= due.hazard and stop.sector.hazard then
    game.call(stop.sector.hazard)
    due.hazard = game.time + stop.sector.hazard_every * (stop.is_boss and 2 or 1) / pressure
  end
end

---@param tag string
local function sweep(tag)
  for entity in game.each(tag) do
    game.call("asteroids:explode", { target = entity })
    entity:destroy()
  end
end

-- Reinforces an open wave. Once it has closed, nobody has to hunt down its last few rocks.
game.on("tick", "direct", function()
  if game.tick % 6 ~= 0 or waves.current().cleared or game.over then return end
  if is_open() then return waves.current().number > 0 and reinforce() end
  if waves.current().boss_sent then
    sweep "enemy"
    sweep "rock"
  elseif waves.current().rocks > 0 and game.count("rock") <= STRAGGLERS and game.count("enemy") == 0 then
    sweep "rock"
  end
end)

game.wrap("asteroids:send_saucers", function(inner, args) return is_open() and inner(args) or nil end)

-- Once a wave has gone on too long, everything in it weakens, so a light gun never makes a slog of it.
game.wrap("asteroids:damage", function(inner, args)
  local late = game.time - state.due.overtime
  if late > 0 and state.due.overtime > 0 and args.target.alive and not args.target:has("ship") then
    args.amount = (args.amount or 1) * (1 + late / OVERTIME)
  end
  return inner(args)
end)

-- Cards are the prize here, so power-ups are rare however much is destroyed.
game.wrap("asteroids:roll_for_drop", function(inner, target, by)
  if game.time < state.due.drop then return end
  local before = game.count("powerup")
  inner(target, by)
  if game.count("powerup") > before then state.due.drop = game.time + tune.drop_gap end
end)

-- A new ship does not start inside a boss.
game.wrap("asteroids:place_ship", function(inner, args)
  local place = inner(args)
  if not (place and game.nearest("boss", place, 240)) then return place end
  return places.clear_of("boss", 320, places.anywhere, 80)
end)
