-- The waves. Each is played once as soon as it can be, and after that by chance. rules.lua explains the fields.
game.define("wave", "drift", { label = "CLEAR THE ROCKS", to = 1 })
game.define("wave", "visitors", { label = "YOU HAVE BEEN NOTICED", from = 2, to = 2, mineral = "ember" })

game.define("wave", "shoal", { label = "THE SHOAL", from = 3, color = "#8fd9c0", enemies = { "eel" } })

game.define("wave", "hive", {
  label = "THE HIVE", from = 5, color = "#a3b1c7", mineral = "ember", enemies = { "wasp", "eel" },
})

game.define("wave", "glacier", {
  label = "GLACIER", from = 6, color = "#8fb4f2", mineral = "ice", pace = 0.9, enemies = { "sentry", "wasp" },
})

game.define("wave", "joust", {
  label = "THE JOUST", from = 7, color = "#d7a3e0", enemies = { "lancer", "eel" },
})

game.define("wave", "minefield", {
  label = "MINEFIELD", from = 9, color = "#b4bf9a", mineral = "iron", enemies = { "minelayer", "sentry", "wasp" },
})

game.define("wave", "firestorm", {
  label = "FIRESTORM", from = 10, color = "#e09a8f", mineral = "ember", share = 0.4, pace = 1.5,
  enemies = { "wasp", "lancer" },
})

game.define("wave", "armada", {
  label = "THE ARMADA", from = 11, color = "#a9a3f2", mineral = "iron", enemies = { "sentry", "lancer", "minelayer" },
})

-- Every fourth wave ends with a boss.
game.define("wave", "mothership", { label = "SOMETHING IS COMING", from = 4, every = 12, boss = "mothership" })

game.define("wave", "serpent", {
  label = "SOMETHING STIRS", from = 8, every = 12, color = "#8fd9a0", enemies = { "eel" }, boss = "serpent",
})

game.define("wave", "citadel", {
  label = "THE OUTER WALLS", from = 12, every = 12, mineral = "iron", enemies = { "sentry" }, boss = "citadel",
})
