-- What the Mods screen shows, and what this mod needs. Every field but `id` may be left out.
return {
  id = "my_mod",
  name = "My Mod",
  version = "0.1.0",
  api = 1,
  description = "Little moons circle your ship and smash the rocks they touch.",
  author = "",
  depends = { "asteroids >= 1.0" },
}
