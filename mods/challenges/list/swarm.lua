local places = require "lib:places"
local powerups = require "lib:powerups"
local props = require "props"

game.define("challenges:challenge", "swarm", {
  label = "Swarm", order = 4, lively = true,
  text = "Thirty seconds, a spread gun, and ever more wasps.",
  measure = "count", noun = "WASPS", medals = { 10, 25, 60 }, limit = 30,
  start = function()
    for ship in game.each("ship") do
      powerups.give(ship, "asteroids:spread", 40)
      powerups.give(ship, "asteroids:rapid", 40)
    end
  end,
  tick = function(run)
    if not props.every(run, 1.5) then return end
    local place = places.edge(40)
    for index = 1, 3 + run.seconds // 6 do
      game.call("asteroids:send_enemy", {
        type = "asteroids:wasp", x = place.x + 30 * math.cos(index), y = place.y + 30 * math.sin(index), warning = 0.8,
      })
    end
  end,
  destroyed = props.count,
})
