return {
  id = "asteroids",
  name = "Asteroids",
  version = "1.0.0",
  api = 1,
  kind = "game",
  description = "Break the rocks, dodge the saucers, outlast the bosses. For one or two players.",
}
