return {
  id = "arcade",
  name = "Arcade",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "The 1979 rules in white lines: four shots, no shield, two saucers and a heartbeat.",
  depends = { "asteroids >= 1.0" },
  -- Each of these has its own field, ship and rocks.
  conflicts = { "classic", "astronaut", "workstation" },
}
