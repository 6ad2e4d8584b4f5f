return {
  id = "daily",
  name = "Daily Run",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "The same waves and three twists for everyone today. Tomorrow, new ones.",
  depends = { "asteroids >= 1.0" },
  conflicts = {
    "classic", "arcade", "astronaut", "workstation", "storm", "voyage", "score_attack", "boss_rush", "challenges",
  },
}
