return { id = "black_hole", name = "Black Hole", version = "1.0.0", api = 1, depends = { "asteroids >= 1.0" },
  description = "A power-up that throws a black hole ahead of you. What it swallows, you score." }
