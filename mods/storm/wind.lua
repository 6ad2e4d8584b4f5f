-- The wind carries hail round the eye and in toward its wall.
local eye = require "eye"
local waves = require "asteroids:waves.current"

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
local function blow(tag, wall)
  local middle, next_middle = eye.place(), eye.place(1)
  local round, inflow = wind.speeds()
  game.force(tag, {
    center = middle, swirl = round, pull = inflow, grip = tune.grip,
    wind_x = next_middle.x - middle.x, wind_y = next_middle.y - middle.y,
    ring = { 1.12 * wall, 1.55 * wall }, -- Each stops in a lane of its own, which gives the wall its thickness.
  })
end

-- Blows hail to the wall of the eye, and strays and power-ups on into it.
game.on("tick", "blow", function()
  blow("storm:hail", eye.radius())
  blow("storm:stray", 0.3 * eye.radius())
  blow("powerup", 0.4 * eye.radius())
  local count = game.count("hail")
  if count > 0 then game.loop("wind", { volume = math.min(1, count / 2000) }) end
end)

return wind
