return {
  id = "lib",
  name = "Library",
  version = "1.0.0",
  api = 1,
  description = "Helpers for any mod: outlines, steering, behaviours, timelines, power-ups, cameras, menus, the HUD.",
}
