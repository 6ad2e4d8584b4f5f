-- Lancers take aim, show their line, and charge along it.
local hull = require "enemies.hull"
local outline = require "lib:outline"

game.tunables("lancer", {
  hp = { default = 2, min = 1, max = 100, integer = true, help = "Hits to destroy it" },
  speed = { default = 430, min = 0, max = 3000, help = "How fast it charges" },
  warning = { default = 0.8, min = 0, max = 10, help = "Seconds that it shows its line first" },
  squad = { default = 2, min = 0, max = 100, help = "How many come at once" },
  points = { default = 400, min = 0, max = 100000, integer = true, help = "Points for one" },
})

local LINES = { { 14, 0, -8, 0 } }

game.define("entity", "lancer", {
  help = "Charges at the nearest ship",
  tags = { "enemy" },
  polygon = outline.mirror { 28, 0, 0, 5, -6, 16, -17, 16, -10, 5, -15, 0 },
  color = "#ff9440", fill = "#261204", line_width = 2, layer = 2, mass = 2,
  data = {
    hp = "lancer.hp",
    points = "lancer.points",
    squad = "lancer.squad",
    drop_chance = 0.25,
    behaviours = { "charge" },
    charge = { speed = "lancer.speed", lock = "lancer.warning" },
  },
  draw = function(lancer)
    local charge = lancer.data.charge
    hull.draw(lancer, LINES)
    if charge.stage == "lock" then
      local reach = 28 + charge.speed * charge.dash
      game.draw.path({ 32, 0, reach, 0 }, { colors = { lancer.color, "#ff944020" }, width = 1.2 })
    elseif charge.stage == "dash" then
      game.draw.path({ -15, 0, -90, 0 }, { colors = { "#fff0d0", "#ff944000" }, width = 5, blend = "add" })
    end
  end,
})
