-- What gives each level an idea of its own: wind, gates, water and lava.
local art = require "look.art"
local cave = require "cave"
local grid = require "grid"

local tune = game.tunables("hazard", {
  wind = { default = 70, min = 0, max = 500, help = "Acceleration along a map's arrows" },
  gate_open = { default = 3.4, min = 0.5, max = 20, help = "Seconds for which a gate is safe" },
  gate_shut = { default = 1.8, min = 0, max = 20, help = "Seconds for which it burns" },
  burn = { default = 130, min = 0, max = 6000, help = "Damage each second from a gate or from lava" },
  buoyancy = { default = 1.55, min = 0, max = 5, help = "The lift of water, as a multiple of gravity" },
  water_drag = { default = 0.55, min = 0, max = 10, help = "The share of speed that water takes each second" },
  lava = { default = 1, min = 0, max = 10, help = "Multiplies the speed at which lava rises" },
})

local WINDS = { ["<"] = { -1, 0 }, [">"] = { 1, 0 }, ["^"] = { 0, -1 }, v = { 0, 1 } }
local HEAD_START = 6 * grid.CELL -- Of a new lander, over the lava.

local state = game.state { lava = 0 }

local hazards = { WINDS = WINDS }

game.define("entity", "gate", {
  help = "A beam from wall to wall, which comes and goes",
  tags = { "gate" }, color = "#ff5d6c", draw = art.gate, data = { reach = 0, delay = 0, open_for = 0 },
})

---@param place Place
---@return boolean
function hazards.is_wet(place)
  local water = cave.level().water
  return water and place.y > (water - 1) * grid.CELL
end

---What wind and water add to a body's acceleration.
---@param body Entity
---@return number x
---@return number y
function hazards.push(body)
  local wind = WINDS[grid.at(cave.level().map, grid.cell(body))] or { 0, 0 }
  local x, y = wind[1] * tune.wind, wind[2] * tune.wind
  if not hazards.is_wet(body) then return x, y end
  return x - body.vx * tune.water_drag, y - body.vy * tune.water_drag - game.get("cave.gravity") * tune.buoyancy
end

game.on("entered", function()
  cave.each_mark("gate", function(place, mark)
    local angle = mark.letter == "|" and math.pi / 2 or 0
    local _, ahead = game.ray("rock", place, angle, 8 * grid.CELL)
    local _, behind = game.ray("rock", place, angle + math.pi, 8 * grid.CELL)
    ahead, behind = math.min(ahead or math.huge, 8 * grid.CELL), math.min(behind or math.huge, 8 * grid.CELL)
    local reach, shift = (ahead + behind) / 2, (ahead - behind) / 2
    game.spawn("gate", {
      x = place.x + math.cos(angle) * shift, y = place.y + math.sin(angle) * shift, angle = angle,
      polygon = { -reach, -3, reach, -3, reach, 3, -reach, 3 }, data = { reach = reach, delay = mark.column * 0.4 },
    })
  end)
end)

-- Wind and water push whatever is loose.
game.on("tick", "blow_and_float", function(dt)
  for body in game.each("loose") do
    local x, y = hazards.push(body)
    body.vx, body.vy = body.vx + x * dt, body.vy + y * dt
    if hazards.is_wet(body) ~= (body.data.wet or false) then
      body.data.wet = hazards.is_wet(body)
      game.emit("splashed", body)
    end
  end
end)

-- Gates open and shut in turn. `open_for` counts down, and is below zero while one is shut.
game.on("tick", "work_gates", function()
  for gate in game.each("gate") do
    gate.data.open_for = tune.gate_open - (game.time + gate.data.delay) % (tune.gate_open + tune.gate_shut)
    gate.solid = gate.data.open_for < 0
  end
end)

-- A shut gate burns the lander.
game.contact("lander", "gate", "burn_in_gate", function(lander)
  game.call("hurt", { lander = lander, amount = tune.burn * game.dt })
end)

-- The lava begins just below the pod, and draws back for a new lander.
game.on("launched", "lower_lava", function(lander)
  local floor = (cave.level().pod.row + 1.5) * grid.CELL
  state.lava = state.checkpoint.towing and math.min(floor, math.max(state.lava, lander.y + HEAD_START)) or floor
end)

-- Lava rises from when the pod is taken, and burns the lander.
game.on("tick", "raise_lava", function(dt)
  local lander, pod, speed = game.first("lander"), game.first("pod"), cave.level().lava
  if not (speed and lander and pod) then return end
  if pod:has("loose") then state.lava = math.max(6 * grid.CELL, state.lava - speed * tune.lava * dt) end
  if lander.y > state.lava then game.call("hurt", { lander = lander, amount = tune.burn * dt }) end
end)

return hazards
