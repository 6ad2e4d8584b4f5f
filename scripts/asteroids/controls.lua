-- `keys` are for playing alone; `shared_keys` divide the keyboard between two players.
game.define("action", "left", {
  label = "Turn left",
  keys = { "Left", "A" },
  shared_keys = { { "A" }, { "Left" } },
  buttons = { "dpleft", "leftx-" },
})

game.define("action", "right", {
  label = "Turn right",
  keys = { "Right", "D" },
  shared_keys = { { "D" }, { "Right" } },
  buttons = { "dpright", "leftx+" },
})

game.define("action", "thrust", {
  label = "Thrust",
  keys = { "Up", "W" },
  shared_keys = { { "W" }, { "Up" } },
  buttons = { "righttrigger", "dpup", "b" },
})

game.define("action", "fire", {
  label = "Fire",
  keys = { "Space" },
  shared_keys = { { "Space" }, { "/", "Right Ctrl" } },
  buttons = { "a", "rightshoulder" },
})

game.define("action", "shield", {
  label = "Shield",
  keys = { "Left Shift", "Right Shift" },
  shared_keys = { { "Left Shift" }, { "Right Shift" } },
  buttons = { "lefttrigger", "x" },
})

game.define("action", "hyperspace", {
  label = "Hyperspace",
  keys = { "J" },
  shared_keys = { { "Q" }, { "." } },
  buttons = { "y", "leftshoulder" },
})
