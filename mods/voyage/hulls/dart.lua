local outline = require "lib:outline"

game.define("card", "dart", {
  label = "Dart", family = "hull",
  text = "Even-tempered, with a quick and true gun.",
  shape = outline.mirror { 18, 0, 2, 5, -12, 12, -7, 0 },
  stats = { rate = 1.15 },
})
