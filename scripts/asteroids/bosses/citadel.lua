-- The citadel hides its core inside two turning walls, which it rebuilds. Shoot a gap, then shoot through it.
local boss = require "bosses.boss"
local hull = require "enemies.hull"
local outline = require "lib:outline"
local vector = require "lib:vector"

local tune = game.tunables("citadel", {
  hp = { default = 22, min = 1, max = 1000, integer = true, help = "Hits that the core takes, before toughening" },
  wall_hp = { default = 3, min = 1, max = 100, integer = true, help = "Hits to break a piece of wall" },
  turn_rate = { default = 0.6, min = 0, max = 10, help = "How fast the walls turn" },
  points = { default = 8000, min = 0, max = 100000, integer = true, help = "Points for it" },
})

local WALLS = { { pieces = 7, radius = 60, direction = -1.4 }, { pieces = 10, radius = 88, direction = 1 } }
local CORE = outline.regular(6, 15)

game.define("entity", "citadel_wall", {
  help = "A piece of the citadel's wall",
  tags = { "enemy" },
  polygon = outline.mirror { 6, 0, 2, 24, -7, 21, -3, 0 },
  color = "#ffb84d", fill = "#241703", line_width = 1.8, layer = 2, mass = 60,
  data = { hp = "citadel.wall_hp", points = 20, drop_chance = 0.03, behaviours = { "orbit" } },
  draw = hull.draw,
})

---Builds a wall anew once all of it is gone, unless a ship is in the way.
---@param core Entity
---@param index integer
local function build(core, index)
  local wall = WALLS[index]
  for piece in game.each("asteroids:citadel_wall") do
    if piece.data.master == core and piece.data.wall == index then return end
  end
  if game.nearest("ship", core, wall.radius + 60) then return end
  for piece = 1, wall.pieces do
    local phase = piece * vector.TURN / wall.pieces
    local x, y = vector.polar(phase, wall.radius)
    local orbit = { leader = core, radius = wall.radius, phase = phase, rate = wall.direction * tune.turn_rate }
    game.spawn("citadel_wall", {
      x = core.x + x, y = core.y + y, angle = phase, data = { master = core, wall = index, orbit = orbit },
    })
  end
end

local attack = game.define("timeline", "citadel", {
  loop = true,
  steps = {
    { times = #WALLS, wait = 0.4, run = build },
    { wait = 0.6, during = boss.wind_up },
    { times = 4, wait = 0.35, run = function(core) boss.fire(core, 1, 0) end },
    { wait = 1.5 },
    { wait = 0.6, during = boss.wind_up },
    { times = 10, wait = 0.3, run = function(core, n) boss.fire(core, 3, vector.TURN / 3, n * 0.25) end },
    { when = boss.enraged, wait = 1, run = function(core) boss.fire(core, 14, vector.TURN / 14) end },
    { wait = 2.5 },
  },
})

game.define("entity", "citadel", {
  help = "The third boss",
  tags = { "enemy", "boss" },
  polygon = outline.star(6, 36, 24),
  color = "#ff6a4d", fill = "#260b05", line_width = 2.5, layer = 2, mass = 200, spin = 0.5,
  data = {
    label = "CITADEL", hp = "citadel.hp", points = "citadel.points", drop_chance = 1, timeline = attack,
    behaviours = { "circle" }, circle = { distance = 310, speed = 32, acceleration = 40 },
  },
  draw = function(core)
    hull.draw(core)
    game.draw.polygon(CORE, { color = core.color, angle = -2 * core.angle })
    hull.tell(core.data.wait, 0, 0, 13)
  end,
})
