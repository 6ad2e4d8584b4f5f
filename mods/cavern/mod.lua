return {
  id = "cavern",
  name = "Cavern",
  version = "1.0.0",
  api = 1,
  kind = "game",
  description = "Fly a lander through the caves, past turrets and on little fuel, and tow the pod back to the sky.",
}
