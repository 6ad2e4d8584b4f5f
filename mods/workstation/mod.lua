return {
  id = "workstation",
  name = "Workstation",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "Textured rocks and sampled sound. Place your ship with the mouse, and beware of your own bullets.",
  depends = { "asteroids >= 1.0" },
  -- Each of these has its own field, ship and rocks.
  conflicts = { "classic", "arcade", "astronaut" },
}
