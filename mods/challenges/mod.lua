return {
  id = "challenges",
  name = "Challenges",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "Fifteen short tests of skill, each with three medals. The first three teach you to fly.",
  depends = { "asteroids >= 1.0" },
  conflicts = {
    "classic", "arcade", "astronaut", "workstation", "storm", "voyage", "score_attack", "boss_rush", "daily",
  },
}
