return {
  id = "boss_rush",
  name = "Boss Rush",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "Every boss in turn, then again and tougher, against the clock. Rocks feed your combo and your guns.",
  depends = { "asteroids >= 1.0" },
  conflicts = {
    "classic", "arcade", "astronaut", "workstation", "storm", "voyage", "score_attack", "daily", "challenges",
  },
}
