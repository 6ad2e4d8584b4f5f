return {
  id = "voyage",
  name = "Voyage",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "Cross three sectors, and draft a new rule after every wave. No two ships end alike.",
  depends = { "asteroids >= 1.0" },
  conflicts = { "classic", "arcade", "workstation", "storm" },
}
