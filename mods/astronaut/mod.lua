return {
  id = "astronaut",
  name = "Astronaut",
  version = "1.0.0",
  api = 1,
  tile = true,
  description = "A little rocket with someone at the window, among sweet-coloured rocks. All of it is filled shapes.",
  depends = { "asteroids >= 1.0" },
  -- Loading after classic puts this look and this way of flying over its rules.
  optional = { "classic" },
  conflicts = { "arcade", "workstation" },
}
