local attempt = require "attempt"
local outline = require "lib:outline"
local pilot = require "pilot"
local places = require "lib:places"
local props = require "props"

local HULL = 3

game.define("entity", "station", {
  help = "What the guardian guards",
  polygon = outline.star(8, 46, 36), color = "#7dffb0", fill = "#07200f", line_width = 2, spin = 0.3,
  data = { hull = HULL },
  draw = function(station)
    game.draw.shape(station)
    for ring = 1, station.data.hull do game.draw.circle(0, 0, 9 * ring, { color = station.color }) end
  end,
})

-- A rock that gets through breaks on the station.
game.contact("challenges:station", "rock", "hit_station", function(station, rock)
  game.call("asteroids:explode", { target = rock })
  rock:destroy()
  game.sound("asteroids:hurt")
  station.data.hull = station.data.hull - 1
  if station.data.hull == 1 then station.color = "#ff5c5c" end
  if station.data.hull > 0 then return end
  game.call("asteroids:kill", { target = station })
  attempt.stop("Station lost")
end)

game.define("challenges:challenge", "guardian", {
  label = "Guardian", order = 10,
  text = "Rocks fall on the station from all sides, faster and faster. It can take three.",
  controls = { "fire", "thrust", "shield" }, ship = { y = 290 }, modify = { ["split.pieces"] = { times = 0 } },
  measure = "endurance", medals = { 16, 30, 45 },
  start = function(run)
    run.wait = 0
    game.spawn("station", places.centre())
  end,
  tick = function(run, dt)
    run.wait = run.wait - dt
    if run.wait > 0 then return end
    run.wait = 1.5 / (1 + run.seconds / 22)
    props.throw(places.centre(), "medium", 70 + run.seconds)
  end,
  pilot = function(_, ship)
    pilot.guard(ship, "rock")
    pilot.shoot(ship, (game.nearest("rock", places.centre())))
  end,
})
