-- The wind carries hail round the eye and in toward its wall. Lua steers every piece on every tick.
local eye = require "eye"
local waves = require "asteroids:waves.current"
local sqrt = math.sqrt

local tune = game.tunables("wind", {
  speed = { default = 130, min = 1, max = 1000, help = "How fast it blows round the eye in the first wave" },
  rise = { default = 0.12, min = 0, max = 1, help = "How much faster it is in each later wave" },
  inflow = { default = 0.5, min = 0.05, max = 3, help = "How fast it blows inward, against that" },
  grip = { default = 5, min = 0, max = 60, help = "How quickly hail takes up its speed" },
})

game.define("sound", "wind", {
  wave = "noise", frequency = 900, lowpass = 420, duration = 4, attack = 0, decay = 0, vibrato = { 0.25, 0.5 },
  volume = 0.14,
})

---@class storm.wind
local wind = {}

---The speed round the eye, and that toward it.
---@return number
---@return number
function wind.speeds()
  local speed = tune.speed * (1 + tune.rise * math.max(0, waves.current().number - 1))
  return speed, speed * tune.inflow
end

---@param tag string
---@param wall number How near the middle the wind carries these.
---@param dt number
local function blow(tag, wall, dt)
  local middle, next_middle = eye.place(), eye.place(1)
  local x, y, drift_x, drift_y = middle.x, middle.y, next_middle.x - middle.x, next_middle.y - middle.y
  local round, inflow = wind.speeds()
  local grip = math.min(1, tune.grip * dt)
  local keep = 1 - grip
  for piece in game.each(tag) do
    local dx, dy = piece.x - x, piece.y - y
    local distance = sqrt(dx * dx + dy * dy) + 1
    -- Each stops in a lane of its own, which gives the wall its thickness.
    local inward = 2 * (distance - wall * (1.12 + piece.id % 61 / 140))
    if inward > inflow then inward = inflow end
    dx, dy = dx / distance, dy / distance
    piece.vx = piece.vx * keep + (drift_x - dy * round - dx * inward) * grip
    piece.vy = piece.vy * keep + (drift_y + dx * round - dy * inward) * grip
  end
end

-- Blows hail to the wall of the eye, and strays and power-ups on into it.
game.on("tick", "blow", function(dt)
  blow("storm:hail", eye.radius(), dt)
  blow("storm:stray", 0.3 * eye.radius(), dt)
  blow("powerup", 0.4 * eye.radius(), dt)
  local count = game.count("hail")
  if count > 0 then game.loop("wind", { volume = math.min(1, count / 2000) }) end
end)

return wind
