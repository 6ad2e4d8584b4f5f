return {
  id = "mayhem", name = "Mayhem", version = "1.0.0", api = 1, depends = { "asteroids >= 1.0" },
  description = "A machine gun, rocks that burst into four, and power-ups everywhere.",
}
