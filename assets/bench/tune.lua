return game.tunables("bench", {
  scene = {
    default = "draw",
    choices = {
      "draw", "lines", "scripted", "steer", "flock", "contacts", "giant", "clumps", "swept", "turnover", "snapshot",
      "records", "keys",
    },
    help = "Which file of scenes/ is played",
  },
  count = { default = 2000, min = 1, max = 262144, integer = true, help = "The size of the scene" },
  plain = { default = false, help = "scripted: steer plain tables instead of entities; steer: leave them be" },
})
