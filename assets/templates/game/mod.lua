-- What the Mods screen shows. Every field but `id` may be left out.
return {
  id = "my_mod",
  name = "My Mod",
  version = "0.1.0",
  api = 1,
  description = "Steer a comet that cannot stop. Each star that you catch sets a mine loose.",
  author = "",
  kind = "game", -- It loads in place of Asteroids.
}
