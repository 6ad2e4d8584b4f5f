return {
  id = "boost",
  name = "Boost",
  version = "1.0.0",
  api = 1,
  kind = "game",
  description = "Two paddles, one crystal wall, and balls from both sides in calm and frenzy. For one or two players.",
}
