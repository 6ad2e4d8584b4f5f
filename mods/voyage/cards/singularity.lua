local arms = require "voyage:arms"
local escorts = require "voyage:escorts"
local steer = require "lib:steer"

game.define("card", "singularity", {
  label = "Singularity", family = "jump",
  text = "Hyperspace leaves a black hole, which drags things in and crushes them.",
  icon = { { 0, 0, 5.5 }, { -5, -1, -10, 3, -6, 4, 6, 0, 10, -3, 5, -3 } },
  jumped = function(ship)
    escorts.add(ship, "guard", { tags = { "voyage:hole" }, radius = 30, life = 4, color = "#c58bff",
      fill = "#000000", line_width = 4, data = { damage = 6 } })
  end,
  tick = function(_, dt)
    for hole in game.each("voyage:hole") do
      game.burst("asteroids:sparks", { x = hole.x, y = hole.y, count = 1, color = hole.color })
      for _, foe in ipairs(arms.foes(hole, 280)) do
        steer.toward(foe, hole, 7000 * dt / math.max(6, foe.mass))
        if foe:has("rock") then steer.limit(foe, 240) end
      end
    end
  end,
})
