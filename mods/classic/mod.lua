return {
  id = "classic",
  name = "Classic",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "The ten-hour Asteroids: a ship, some rocks and a shield on an 800 x 600 field, and nothing else.",
  depends = { "asteroids >= 1.0" },
}
