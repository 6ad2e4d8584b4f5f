-- The serpent's body is armoured, so only its head can be hurt. It hunts, spits, and lunges.
local boss = require "bosses.boss"
local hull = require "enemies.hull"
local outline = require "lib:outline"

local tune = game.tunables("serpent", {
  hp = { default = 26, min = 1, max = 1000, integer = true, help = "Hits that the head takes, before toughening" },
  length = { default = 13, min = 0, max = 100, integer = true, help = "Segments in its body" },
  speed = { default = 100, min = 0, max = 1000, help = "How fast it hunts; it lunges at over twice this" },
  points = { default = 5000, min = 0, max = 100000, integer = true, help = "Points for it" },
})

local SPINE = { { 9, 0, -9, 0 } }
local FACE = { { 16, 13, 4, 8, 12, 5 }, { 16, -13, 4, -8, 12, -5 }, { -2, 0, -20, 0 } }

game.define("entity", "serpent_segment", {
  help = "A piece of the serpent's body",
  tags = { "enemy", "armoured" },
  polygon = outline.mirror { 17, 0, 7, 15, -14, 21, -8, 7, -15, 0 },
  color = "#3fbf8a", fill = "#06190f", line_width = 2, layer = 1, mass = 60,
  data = { points = 0, drop_chance = 0, behaviours = { "follow" } },
  draw = function(segment) hull.draw(segment, SPINE) end,
})

---@param head Entity
local function grow(head)
  local leader = head
  for index = 1, tune.length do
    local scale = 1 - 0.5 * index / tune.length
    leader = game.spawn("serpent_segment", {
      x = head.x, y = head.y, scale = scale, data = { master = head, follow = { leader = leader, gap = 29 * scale } },
    })
  end
  head.data.grown = true
end

---@param speed number A multiple of its usual speed.
---@param turn_rate number
---@return fun(head: Entity)
local function swim(speed, turn_rate)
  return function(head)
    head.data.chase.speed, head.data.chase.turn_rate = speed * tune.speed, turn_rate
  end
end

local attack = game.define("timeline", "serpent", {
  loop = true,
  steps = {
    { when = function(head) return not head.data.grown end, run = grow },
    { wait = 3.5, run = swim(1, 1) },
    { wait = 0.6, during = boss.wind_up },
    { wait = 1.5, run = function(head) boss.fire(head, boss.enraged(head) and 4 or 2, 0.45, head.angle) end },
    { wait = 0.7, run = swim(0.3, 2.2) },
    { wait = 0.6, run = swim(0.2, 0), during = boss.wind_up },
    { wait = 1.5, run = swim(2.6, 0) },
  },
})

game.define("entity", "serpent", {
  help = "The second boss",
  tags = { "enemy", "boss" },
  polygon = outline.mirror { 22, 0, 38, 9, 20, 21, -4, 24, -28, 32, -18, 12, -26, 0 },
  color = "#8dffb0", fill = "#092414", line_width = 2.5, layer = 2, mass = 60,
  data = {
    label = "SERPENT", hp = "serpent.hp", points = "serpent.points", drop_chance = 1, timeline = attack,
    behaviours = { "chase", "weave", "align" }, chase = {}, weave = { swing = 0.5, period = 2 },
  },
  draw = function(head)
    hull.draw(head, FACE)
    hull.tell(head.data.wait, 30, 0, 10)
  end,
})
