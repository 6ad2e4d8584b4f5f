game.field { width = 800, height = 600 }
game.about { players = 2 }
game.define("action", "fire", { keys = { "Space" } })
game.define("action", "back", { keys = { "B" } })
game.define("entity", "ball", { tags = { "ball" }, radius = 20, data = { hp = 3, parts = { 1, 2 } } })
game.define("entity", "shot", { tags = { "shot" }, radius = 1, swept = true })
game.define("entity", "cup", {
  tags = { "cup" },
  polygon = { -50, -50, -40, -50, -40, 40, 40, 40, 40, -50, 50, -50, 50, 50, -50, 50 },
})
