-- The last boss lays down three laws, one for each third of its health.
local boss = require "asteroids:bosses.boss"
local hud = require "lib:hud"
local hull = require "asteroids:enemies.hull"
local outline = require "lib:outline"
local rocks = require "asteroids:rocks.rock"
local steer = require "lib:steer"
local vector = require "lib:vector"
local verdicts = require "hazards.verdicts"
local draw = game.draw

local tune = game.tunables("voyage", {
  arbiter_hp = { default = 8000, min = 3, max = 100000, integer = true, help = "The last boss's hit points" },
  arbiter_pull = { default = 90, min = 0, max = 1000, help = "How hard its second law pulls" },
})

local RECESS, BAILIFFS = 3, 5
local LAWS = {
  { label = "FIRST LAW", text = "NONE SHALL PASS", color = "#ffd98a" },
  { label = "SECOND LAW", text = "ALL THINGS FALL", color = "#c58bff" },
  { label = "THIRD LAW", text = "NOTHING LEAVES", color = "#ff5c7a" },
}
local RINGS = { outline.regular(3, 44), outline.regular(6, 84), outline.star(12, 102, 94) }

game.define("entity", "bailiff", {
  help = "Circles the Arbiter, and takes the shots meant for it", tags = { "enemy" },
  polygon = outline.mirror { 24, 0, 4, 12, 0, 34, -12, 26, -8, 0 },
  color = "#ffd98a", fill = "#241a05", line_width = 2, layer = 2, mass = 60,
  data = { hp = 7, points = 500, behaviours = { "orbit" } },
  draw = hull.draw,
})

---@param arbiter Entity
local function call_bailiffs(arbiter)
  if game.count("voyage:bailiff") > 0 or game.nearest("ship", arbiter, 190) then return end
  for index = 1, BAILIFFS do
    local orbit = { leader = arbiter, radius = 128, rate = 0.8, phase = index * vector.TURN / BAILIFFS }
    local x, y = vector.polar(orbit.phase, orbit.radius)
    game.spawn("bailiff", { x = arbiter.x + x, y = arbiter.y + y, data = { master = arbiter, orbit = orbit } })
  end
end

local function fire_bailiffs()
  for bailiff in game.each("voyage:bailiff") do boss.fire(bailiff, 1, 0, bailiff.angle) end
end

---@param arbiter Entity
---@param round integer
local function hurl(arbiter, round)
  if game.count("rock") > 30 then return end
  local angle = round * 2.4
  local x, y = vector.polar(angle, 90)
  steer.push(rocks.spawn { x = arbiter.x + x, y = arbiter.y + y, size = "medium", tint = arbiter.color }, angle, 190)
end

---@param arms integer
---@param twist number
---@return fun(arbiter: Entity, round: integer)
local function spiral(arms, twist)
  return function(arbiter, round) boss.fire(arbiter, arms, vector.TURN / arms, round * twist) end
end

---@param type string
---@return fun()
local function summon(type)
  return function()
    if game.count(type) < 3 then game.call("asteroids:send_squad", { type = type }) end
  end
end

---@param law integer
---@param step lib.Step
---@return lib.Step
local function under(law, step)
  step.when = function(arbiter) return arbiter.data.law == law and not arbiter:has("armoured") end
  return step
end

local session = game.define("timeline", "arbiter", {
  loop = true,
  steps = {
    { wait = 0.8, during = boss.wind_up },
    under(1, { wait = 0.5, run = call_bailiffs }),
    under(1, { times = 3, wait = 0.9, run = function(arbiter) boss.fire(arbiter, 3, 0.35) end }),
    under(1, { times = 4, wait = 0.7, run = fire_bailiffs }),
    under(2, { times = 6, wait = 0.3, run = hurl }),
    under(2, { times = 14, wait = 0.22, run = spiral(3, 0.22) }),
    under(2, { wait = 1.5, run = summon "asteroids:wasp" }),
    under(3, { times = 3, wait = 0.9, run = spiral(14, 0.22) }),
    under(3, { wait = 2, run = function() game.call("send_flare") end }),
    under(3, { times = 12, wait = 0.25, run = spiral(4, -0.16) }),
    under(3, { wait = 2, run = summon "asteroids:lancer" }),
    { times = 2, wait = 1.6, run = verdicts.pass },
  },
})

game.define("behaviour", "preside", {
  help = "Drifts in a figure of eight about the middle of the field",
  tick = function(entity)
    local x = game.width * (0.5 + 0.2 * math.sin(game.time * 0.2))
    local y = game.height * (0.5 + 0.1 * math.sin(game.time * 0.4))
    entity.vx, entity.vy = x - entity.x, y - entity.y
    steer.limit(entity, 60)
  end,
})

game.define("entity", "arbiter", {
  help = "The last boss. `data.law` is its phase", tags = { "enemy", "boss" },
  polygon = outline.star(8, 70, 50), color = LAWS[1].color, fill = "#120a1c", line_width = 3, layer = 2, mass = 400,
  spin = 0.25,
  data = {
    label = "THE ARBITER", hp = "voyage.arbiter_hp", points = 50000, timeline = session, law = 1,
    behaviours = { "preside" },
  },
  draw = function(arbiter)
    local color, ship = arbiter.color, game.nearest("ship", arbiter)
    hull.draw(arbiter)
    for index, ring in ipairs(RINGS) do
      local angle = game.time * arbiter.data.law * (index % 2 - 0.6)
      draw.polygon(ring, { color = color, angle = angle, width = 1.2, alpha = 1.1 - 0.25 * index })
    end
    local x, y = vector.polar(ship and steer.bearing(arbiter, ship) - arbiter.angle or 0, 9)
    draw.circle(0, 0, 21, { color = color, fill = "#000000", width = 2 })
    draw.circle(x, y, 8, { fill = color })
    hull.tell(arbiter.data.wait, 0, 0, 24)
    if arbiter:has("armoured") then draw.circle(0, 0, 76, { color = "#ffffff", fill = "#ffffff20", width = 2 }) end
  end,
})

game.define("event", "recess_over", { help = "(arbiter) It can be hurt again." })

---@param arbiter Entity
local function next_law(arbiter)
  local data = arbiter.data
  data.law, data.law_at = data.law + 1, game.time
  arbiter.color = LAWS[data.law].color
  arbiter:tag("armoured")
  game.after(RECESS, "recess_over", arbiter)
  for shot in game.each("enemy_shot") do shot:destroy() end
  game.call("asteroids:shockwave", { from = arbiter, reach = 700, amount = 0 })
  game.sound("asteroids:boss_down", arbiter)
  game.shake(12)
end

-- However strong the blow, each law is heard.
game.wrap("asteroids:kill", function(inner, args)
  local target = args.target
  if target.type ~= "voyage:arbiter" or not target.alive or target.data.law == #LAWS then return inner(args) end
  target.data.hp = target.data.full_hp * (1 - target.data.law / #LAWS)
  next_law(target)
end)

-- Moves on to the next law as each third of its health goes.
game.on("asteroids:hurt", "amend_law", function(target)
  local data = target.data
  if target.type ~= "voyage:arbiter" then return end
  local floor = data.full_hp * (1 - data.law / #LAWS)
  if data.hp > floor then return end
  data.hp = floor
  next_law(target)
end)

-- Ends the pause between two laws.
game.on("recess_over", "resume_session", function(arbiter) arbiter:untag("armoured") end)

-- Announces the first law.
game.on("asteroids:arrived", "open_session", function(enemy)
  if enemy.type == "voyage:arbiter" then enemy.data.law_at = game.time end
end)

-- Under the second law, ships and rocks fall toward it.
game.on("tick", "enforce_gravity", function(dt)
  local arbiter = game.first("voyage:arbiter")
  if not arbiter or arbiter.data.law ~= 2 then return end
  for ship in game.each("ship") do steer.toward(ship, arbiter, tune.arbiter_pull * dt) end
  for rock in game.each("rock") do
    steer.toward(rock, arbiter, tune.arbiter_pull * dt)
    steer.limit(rock, 220)
  end
end)

-- Under the third law there is no hyperspace.
game.wrap("asteroids:trigger_hyperspace", function(inner, ...)
  local arbiter = game.first("voyage:arbiter")
  if not arbiter or arbiter.data.law ~= 3 then inner(...) end
end)

-- Names each law as it comes into force, and shows the pull of the second.
game.on("draw", "draw_law", function()
  local arbiter = game.first("voyage:arbiter")
  if not (arbiter and arbiter.data.law_at) then return end
  local law, alpha = LAWS[arbiter.data.law], hud.fade(game.time - arbiter.data.law_at, RECESS)
  if alpha > 0 then hud.banner(law.label, { law.text }, { color = law.color, alpha = alpha }) end
  for ring = 1, arbiter.data.law == 2 and 3 or 0 do
    local share = (game.time * 0.4 + ring / 3) % 1
    draw.circle(arbiter.x, arbiter.y, 340 - 240 * share, { color = law.color, alpha = 0.3 * share, width = 1 })
  end
end)
