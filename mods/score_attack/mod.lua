return {
  id = "score_attack",
  name = "Score Attack",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "Three minutes, endless ships and no pause for breath. The last thirty seconds pay double.",
  depends = { "asteroids >= 1.0" },
  conflicts = {
    "classic", "arcade", "astronaut", "workstation", "storm", "voyage", "boss_rush", "daily", "challenges",
  },
}
