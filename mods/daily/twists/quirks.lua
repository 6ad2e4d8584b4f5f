-- Twists that change how it feels to fly, for better and worse.
local day = require "day"
local places = require "lib:places"
local steer = require "lib:steer"
local stream = require "stream"
local vector = require "lib:vector"
local waves = require "asteroids:waves.current"

local KICK, WIND, PULL, FASTEST_ROCK, BLAST = 38, 70, 45, 190, 170

---@param name string
---@param twist table
---@return string name
local function quirk(name, twist)
  twist.sort = "quirk"
  return game.define("daily:twist", name, twist)
end

quirk("black_ice", {
  label = "Black ice", text = "The ship hardly slows by itself", modify = { ["ship.drag"] = { times = 0.15 } },
})

quirk("hot_rod", {
  label = "Hot rod", text = "Twice the engine, and twice the brakes",
  modify = { ["ship.thrust"] = { times = 2.2 }, ["ship.drag"] = { times = 2 }, ["ship.turn_rate"] = { times = 1.15 } },
})

quirk("powder_keg", {
  label = "Powder keg", text = "Half the rocks explode, and far",
  mineral = "asteroids:ember", modify = { ["rock.blast"] = { times = 1.4 } },
})

local recoil = quirk("recoil", { label = "Recoil", text = "Every shot pushes you back" })

-- Kicks a ship back as it fires.
game.on("asteroids:fired", "kick_back", function(ship, bullet)
  if day.has(recoil) and ship.alive and bullet.data.aimed then steer.push(ship, bullet.angle, -KICK) end
end)

local pinball = quirk("pinball", { label = "Pinball", text = "Rocks bounce off each other" })

-- Bounces rocks apart. Pieces are born overlapping, so only a fresh touch of two that are apart counts.
game.contact("asteroids:rock", "asteroids:rock", "knock_rocks", function(a, b, hit)
  if day.has(pinball) and hit.first and hit.depth < 8 then game.bounce(a, b) end
end)

game.define("particles", "gust", {
  count = 0.5, life = { 0.8, 1.4 }, speed = { 220, 340 }, spread = 0.05, radius = 650, shape = "streak",
  colors = { "#8fb8ff00", "#8fb8ffb0", "#8fb8ff00" },
})

quirk("solar_wind", {
  label = "Solar wind", text = "A wind pushes you, and turns with each wave",
  tick = function(dt)
    local angle = vector.TURN * stream.number("wind", waves.current().number)
    for ship in game.each("ship") do steer.push(ship, angle, WIND * dt) end
    game.burst("gust", { x = game.width / 2, y = game.height / 2, angle = angle })
  end,
})

game.define("particles", "well", {
  count = 0.03, life = 2, speed = 0, shape = "ring", size = { 420, 10 }, colors = { "#c58bff00", "#c58bff60" },
})

quirk("gravity_well", {
  label = "Gravity well", text = "Rocks fall toward the middle",
  tick = function(dt)
    local centre = places.centre()
    for rock in game.each("rock") do
      steer.toward(rock, centre, PULL * rock.time_scale * dt)
      steer.limit(rock, FASTEST_ROCK)
    end
    game.burst("well", centre)
  end,
})

local jump_bomb = quirk("jump_bomb", {
  label = "Jump bomb", text = "Hyperspace leaves a blast, and is slow to charge",
  modify = { ["hyperspace.cooldown"] = { plus = 3 } },
})

-- Sets off a blast where a ship has left for hyperspace.
game.on("asteroids:jumped", "leave_blast", function(ship)
  if day.has(jump_bomb) then game.call("asteroids:shockwave", { from = ship, by = ship, reach = BLAST, amount = 2 }) end
end)
