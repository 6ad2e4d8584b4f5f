-- A comet shows its path, then tears along it through rocks and ships alike.
local outline = require "lib:outline"
local places = require "lib:places"
local steer = require "lib:steer"
local vector = require "lib:vector"

local WARNING, SPEED, REACH, COLOR = 1.6, 520, 900, "#bfefff"

game.define("particles", "comet_tail", {
  count = 3, life = { 0.4, 0.9 }, speed = { 5, 50 }, radius = 9, size = { 5, 1 }, colors = { "#ffffff", "#4da6ff00" },
})

game.define("entity", "comet_path", {
  help = "Where a comet is about to fly", solid = false, life = WARNING, layer = -2,
  draw = function(path)
    local alpha = 0.25 + 0.6 * (1 - path.life / WARNING)
    for x = 0, REACH, 45 do
      game.draw.path({ x, -9, x + 10, 0, x, 9 }, { color = COLOR, alpha = alpha * (1 - 0.6 * x / REACH), width = 1.2 })
    end
  end,
})

game.define("entity", "comet", {
  help = "Smashes the rocks in its way", tags = { "enemy", "armoured" },
  polygon = outline.star(7, 17, 12), color = COLOR, fill = "#2a5c8a", line_width = 2, layer = 2, spin = 5, mass = 40,
  life = REACH / SPEED, data = { points = 0 },
})

-- Marks the path of a comet, aimed near a ship.
game.rule("send_comet", function()
  local from = places.clear_of("ship", 380, places.edge, 20)
  local to = game.nearest("ship", from) or places.centre()
  local angle = math.atan(to.y - from.y, to.x - from.x) + game.random(-0.35, 0.35)
  game.spawn("comet_path", { x = from.x, y = from.y, angle = angle })
  game.sound("asteroids:warning", from)
end)

-- Launches a comet as its warning ends.
game.on("destroy", "launch_comet", function(path)
  if path.type == "voyage:comet_path" then
    steer.push(game.spawn("comet", { x = path.x, y = path.y }), path.angle, SPEED)
  end
end)

-- Leaves each comet's tail.
game.on("late", "trail_comets", function()
  for comet in game.each("voyage:comet") do
    local x, y = vector.resize(comet.vx, comet.vy, -8)
    game.burst("comet_tail", { x = comet.x + x, y = comet.y + y })
  end
end)

-- A comet breaks a rock.
game.contact("voyage:comet", "rock", "smash_rock", function(comet, rock)
  game.call("asteroids:kill", { target = rock, by = comet })
end)
