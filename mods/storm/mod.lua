return {
  id = "storm",
  name = "Storm",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "Thousands of rocks whirl round a calm eye. Stay in it, charge up, and fill the sky with lightning.",
  depends = { "asteroids >= 1.0" },
  conflicts = { "classic", "arcade", "workstation" },
}
