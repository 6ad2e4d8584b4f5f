local pilot = require "pilot"
local props = require "props"

local TARGETS = 10

game.define("challenges:challenge", "sharpshooter", {
  label = "Sharpshooter", order = 5,
  text = "Ten targets circle you. Lead them: only the number of shots counts.",
  controls = { "fire" }, modify = { ["bullet.limit"] = { times = 0 }, ["bullet.life"] = { times = 0.65 } },
  measure = "shots", goal = TARGETS, noun = "TARGETS", medals = { 30, 17, 11 },
  start = function(run)
    run.hub = game.spawn("ring", { x = game.width / 2, y = game.height / 2, visible = false })
    for index = 1, TARGETS do
      local radius, phase = 110 + 19 * index, 2.4 * index
      local orbit = { leader = run.hub, radius = radius, phase = phase, rate = (index % 2 * 2 - 1) * 75 / radius }
      local place = props.around(phase, radius)
      game.spawn("clay", { x = place.x, y = place.y, data = { orbit = orbit } })
    end
  end,
  destroyed = props.score,
  pilot = function(_, ship)
    local target = game.first("challenges:clay")
    if target and pilot.aim(ship, target) and game.count("bullet") == 0 then pilot.tap() end
  end,
})

game.define("entity", "clay", {
  help = "A target",
  tags = { "enemy" }, radius = 16, color = "#ff9f5c", data = { behaviours = { "orbit" } },
  draw = function(clay)
    game.draw.circle(0, 0, clay.radius, { color = clay.color, fill = "#261204", width = 2 })
    game.draw.circle(0, 0, 6, { fill = clay.color })
  end,
})
