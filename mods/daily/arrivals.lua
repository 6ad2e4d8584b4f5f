-- Each wave, squad, saucer and boss comes from its own stream, and to a place that takes no notice of the ships.
-- That is safe because ships are shielded as a wave begins, and an enemy waits until its place is clear.
local choose = require "lib:choose"
local day = require "day"
local places = require "lib:places"
local powerups = require "lib:powerups"
local rocks = require "asteroids:rocks.rock"
local steer = require "lib:steer"
local stream = require "stream"
local tunable = require "lib:tunable"
local vector = require "lib:vector"
local waves = require "asteroids:waves.current"

local tune = game.tunables("daily", {
  boss_every = { default = 4, min = 1, max = 100, integer = true, help = "A boss ends one wave in this many" },
  ahead = { default = 5, min = 0, max = 100, integer = true, help = "How many waves early a sort of wave may come" },
  gift_time = { default = 20, min = 0, max = 600, help = "Seconds of each wave that a twist's power-up lasts" },
})

local ROCK_MARGIN, SQUAD_MARGIN, BOSS_MARGIN = 60, 90, 140

-- How many of each this wave has sent.
local state = game.state { squads = 0, saucers = 0 }

game.set("wave.base", 4)
game.set("wave.step", 0.7)

---@param purpose string
---@param count integer
---@return number
local function lot(purpose, count) return stream.number(purpose, waves.current().number, count) end

game.replace("asteroids:choose_wave", function(args)
  local number = args.number
  local wants_boss, last = number % tune.boss_every == 0, waves.current().name
  return stream.within(stream.number("sort", number), function()
    local chosen = choose.weighted(choose.definitions("wave", function(wave)
      if (wave.boss ~= nil) ~= wants_boss or wave.id == last or wave.to then return false end
      return wave.from <= number + tune.ahead
    end))
    return chosen and chosen.id
  end)
end)

game.replace("asteroids:place_rock", function() return places.edge(ROCK_MARGIN) end)

---@param mineral string
local function enrich(mineral)
  local index = 0
  for rock in game.each("asteroids:rock") do
    index = index + 1
    if index % 2 == 0 then
      rocks.spawn { x = rock.x, y = rock.y, vx = rock.vx, vy = rock.vy, tint = rock.data.tint, mineral = mineral }
      rock:destroy()
    end
  end
end

game.wrap("asteroids:wave", function(inner, args)
  state.squads, state.saucers = 0, 0
  stream.within(lot("rocks", 0), inner, args)
  for _, twist in ipairs(day.twists()) do
    if twist.mineral then stream.within(lot(twist.id, 0), enrich, twist.mineral) end
    if twist.wave then stream.within(lot(twist.id, 1), twist.wave, args.number) end
  end
end)

---@param ship Entity
local function arm(ship)
  local left = tune.gift_time - (game.time - waves.current().started)
  for _, twist in ipairs(day.twists()) do
    if twist.powerup and left > 0 then powerups.give(ship, twist.powerup, left) end
  end
end

-- Hands out a twist's power-up with each wave.
game.on("asteroids:wave_started", "arm_ships", function()
  for ship in game.each("ship") do arm(ship) end
end)

-- A new ship gets what is left of it.
game.on("asteroids:launched", "arm_new_ship", arm)

game.wrap("asteroids:split", function(inner, args)
  local shape = args.rock.alive and args.rock.data.shape_seed
  if not shape then return inner(args) end
  return stream.within(stream.number("pieces", shape), inner, args)
end)

game.replace("asteroids:send_squad", function(args)
  local definition = game.definition("entity", args.type)
  if not definition then return end
  state.squads = state.squads + 1
  local squad = tunable.number(definition.data and definition.data.squad or 1)
  local count = math.floor(squad * (1 + game.get("surge.growth") * waves.current().number))
  local place = stream.within(lot("squad", state.squads), places.edge, SQUAD_MARGIN)
  for index = 1, count do
    local x, y = vector.polar(vector.TURN * index / count, count > 1 and math.min(70, 25 + 5 * count) or 0)
    game.call("asteroids:send_enemy", { type = args.type, x = place.x + x, y = place.y + y })
  end
end)

game.wrap("asteroids:send_saucers", function(inner, args)
  state.saucers = state.saucers + 1
  local saucer = stream.within(lot("saucer", state.saucers), inner, args)
  if not (saucer and saucer.alive) then return saucer end
  local side = lot("side", state.saucers) < 0.5 and 1 or -1
  saucer.x, saucer.vx = game.width / 2 - side * (game.width / 2 - 30), side * math.abs(saucer.vx)
  saucer.y = game.height * vector.lerp(0.15, 0.85, lot("height", state.saucers))
  return saucer
end)

game.wrap("asteroids:send_boss", function(inner, args)
  local boss = inner(args)
  if not boss then return nil end
  local place = stream.within(lot("boss", 0), places.edge, BOSS_MARGIN)
  boss.x, boss.y = place.x, place.y
  if not boss.data.upright then boss.angle = steer.bearing(boss, places.centre()) end
  return boss
end)
