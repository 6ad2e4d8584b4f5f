local pilot = require "pilot"
local powerups = require "lib:powerups"
local props = require "props"
local steer = require "lib:steer"

game.define("challenges:challenge", "bulldozer", {
  label = "Bulldozer", order = 6, lively = true,
  text = "No gun. At speed your bow wave smashes rocks; too slow, and they smash you.",
  controls = { "thrust" }, modify = { ["powerup.boost_ram_speed"] = { times = 0.75 } },
  measure = "count", noun = "ROCKS", medals = { 30, 65, 95 }, limit = 25,
  start = function()
    props.scatter(10, "large", 25)
    for ship in game.each("ship") do powerups.give(ship, "asteroids:boost", 40) end
  end,
  tick = function(run)
    if props.every(run, 1) and game.count("rock") < 12 then props.scatter(1, "large", 25) end
  end,
  destroyed = props.count,
  pilot = function(_, ship)
    local ahead = { x = ship.x + 0.4 * ship.vx, y = ship.y + 0.4 * ship.vy }
    local rock = game.nearest("rock", ahead)
    if rock then pilot.face(ship, steer.bearing(ship, rock)) end
    game.press("thrust")
  end,
})
