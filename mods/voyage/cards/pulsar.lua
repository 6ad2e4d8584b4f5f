local arms = require "voyage:arms"

game.define("card", "pulsar", {
  label = "Pulsar", family = "ship",
  text = "Every five seconds you send out a blast, which also wipes out shots.",
  icon = { { 0, 0, 1.5 }, { 0, 0, 5.5 }, { 0, 0, 10 } },
  every = 5,
  pulse = function(ship) arms.blast(ship, ship, 180, 2, "#ffe98a") end,
  draw = function() game.draw.arc(0, 0, 34, 0, game.time % 5 / 5 * 2 * math.pi, "#ffe98a40") end,
})
