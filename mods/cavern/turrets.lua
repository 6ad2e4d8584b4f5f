-- Turrets play fair: they need a clear line, show their aim first, and fire slowly at where the lander is now.
local art = require "look.art"
local cave = require "cave"
local grid = require "grid"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("turret", {
  range = { default = 420, min = 0, max = 2000, help = "How far it sees" },
  warning = { default = 0.9, min = 0.05, max = 10, help = "Seconds for which it shows its aim before a shot" },
  rest = { default = 1.4, min = 0, max = 20, help = "Seconds after a shot before it aims again" },
  speed = { default = 210, min = 20, max = 2000, help = "Of its shots" },
  damage = { default = 25, min = 0, max = 100, help = "From one shot" },
})

game.define("entity", "turret", {
  help = "A gun on a wall. Its angle points away from the rock",
  tags = { "turret" }, radius = 20, color = "#ff5d6c", layer = -3, draw = art.turret, draw_reach = 500,
  data = { aim = 0, charge = 0, rested = 0, hits = 2 },
})
game.define("entity", "shot", {
  help = "A turret's shot", tags = { "missile" }, radius = 5, swept = true, life = 4, color = "#ff7a6c",
  draw = art.missile,
})

game.on("entered", function(level)
  cave.each_mark("turret", function(place, mark)
    for _, side in ipairs(grid.SIDES) do
      if grid.at(level.map, mark.column + side[1], mark.row + side[2]) == "#" then
        local _, gap = game.ray("rock", place, math.atan(side[2], side[1]), grid.CELL)
        local out, angle = (gap or 0) - 14, math.atan(-side[2], -side[1])
        local x, y = place.x + side[1] * out, place.y + side[2] * out
        game.spawn("turret", { x = x, y = y, angle = angle, data = { aim = angle } })
        break
      end
    end
  end)
end)

-- Whether `turret` may aim at `lander`. One on a pad is left in peace.
game.rule("sees", function(args)
  local turret, lander = args.turret, args.lander
  return lander:has("loose") and game.distance(turret, lander) <= tune.range and cave.in_sight(turret, lander)
end)

-- Each turret follows the lander, charges while it can see it, and fires.
game.on("tick", "work_turrets", function(dt)
  local lander = game.first("lander")
  for turret in game.each("turret") do
    local data = turret.data
    local sees = lander and game.call("sees", { turret = turret, lander = lander })
    local wanted = lander and sees and steer.bearing(turret, lander) or turret.angle + math.sin(game.time + turret.id)
    data.aim = data.aim + vector.clamp(vector.turn(data.aim, wanted), -4 * dt, 4 * dt)
    local charging = sees and game.time >= data.rested
    if charging and data.charge == 0 then game.emit("aiming", turret) end
    data.charge = charging and data.charge + dt / tune.warning or 0
    if data.charge >= 1 then
      data.charge, data.rested = 0, game.time + tune.rest
      local x, y = vector.polar(data.aim, 26)
      steer.push(game.spawn("shot", { x = turret.x + x, y = turret.y + y, angle = data.aim }), data.aim, tune.speed)
    end
  end
end)

-- A hit spoils a turret's aim, and the last destroys it.
game.contact("cavern:bullet", "turret", "hit_turret", function(bullet, turret)
  bullet:destroy()
  turret.data.hits, turret.data.charge = turret.data.hits - 1, 0
  if turret.data.hits <= 0 then game.call("wreck", { entity = turret }) end
end)

-- A shot hurts the lander, and knocks it a little.
game.contact("cavern:shot", "lander", "hit_lander", function(shot, lander)
  shot:destroy()
  if lander:has("loose") then steer.push(lander, shot.angle, 30) end
  game.call("hurt", { lander = lander, amount = tune.damage })
end)
