-- The mothership fires fans and rings, and launches wasps. Badly hurt, it adds a spiral.
local boss = require "bosses.boss"
local hull = require "enemies.hull"
local vector = require "lib:vector"

game.tunables("mothership", {
  hp = { default = 38, min = 1, max = 1000, integer = true, help = "Hits to destroy it, before toughening" },
  points = { default = 3000, min = 0, max = 100000, integer = true, help = "Points for it" },
})

---@param ship Entity
local function launch_wasp(ship)
  if game.count("asteroids:wasp") >= 4 or not game.definition("entity", "wasp") then return end
  game.call("send_enemy", {
    type = "asteroids:wasp", x = ship.x, y = ship.y + 44, vx = 0, vy = 90, warning = 0.6, data = { master = ship },
  })
end

local attack = game.define("timeline", "mothership", {
  loop = true,
  steps = {
    { wait = 1 },
    { wait = 0.6, during = boss.wind_up },
    { times = 2, wait = 1.1, run = function(ship) boss.fire(ship, 3, 0.4) end },
    { times = 2, wait = 0.9, run = launch_wasp },
    { wait = 1.5 },
    { wait = 0.6, during = boss.wind_up },
    { wait = 1.5, run = function(ship) boss.fire(ship, 10, vector.TURN / 10) end },
    { when = boss.enraged, wait = 0.6, during = boss.wind_up },
    { when = boss.enraged, times = 12, wait = 0.16, run = function(ship, n) boss.fire(ship, 2, math.pi, n * 0.3) end },
  },
})

local LINES = {
  { -78, 0, 78, 0 }, { -38, -20, 38, -20 }, { -62, 13, 62, 13 }, { -10, -42, -14, -20 }, { 10, -42, 14, -20 },
}

game.define("entity", "mothership", {
  help = "The first boss",
  tags = { "enemy", "boss" },
  polygon = { 78, 0, 62, 13, 30, 28, -30, 28, -62, 13, -78, 0, -38, -20, -24, -42, 24, -42, 38, -20 },
  color = "#ff7ad9", fill = "#1c0a18", line_width = 2.5, layer = 2, mass = 60,
  data = {
    label = "MOTHERSHIP", hp = "mothership.hp", points = "mothership.points", drop_chance = 1, timeline = attack,
    upright = true, behaviours = { "circle" }, circle = { distance = 320, speed = 55, acceleration = 60 },
  },
  draw = function(ship)
    hull.draw(ship, LINES)
    for light = 0, 6 do
      local along = (light + game.time * 1.5) % 7 / 7
      local x, glow = -52 * math.cos(along * math.pi), math.max(0, math.sin(along * math.pi))
      game.draw.circle(x, -7, 3, { fill = "#ffe9a8", alpha = glow })
    end
    hull.tell(ship.data.wait, 0, 18, 13)
  end,
})
