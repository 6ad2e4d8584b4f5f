return {
  id = "orbital",
  name = "Orbital",
  version = "1.0.0",
  api = 1,
  kind = "game",
  description = "You are a small sun with no gun. Catch moons in your tractor beam, whirl them up, and let fly.",
}
