-- `keys` are for playing alone; `shared_keys` divide the keyboard between two players. For the mouse, see paddles.lua.
game.define("action", "up", {
  label = "Move up",
  keys = { "Up", "W" },
  shared_keys = { { "W" }, { "Up" } },
  buttons = { "dpup", "lefty-" },
})

game.define("action", "down", {
  label = "Move down",
  keys = { "Down", "S" },
  shared_keys = { { "S" }, { "Down" } },
  buttons = { "dpdown", "lefty+" },
})

game.define("action", "boost", {
  label = "Boost",
  keys = { "Space", "Left Shift", "Right Shift" },
  shared_keys = { { "Space", "Left Shift" }, { "Right Shift", "Right Ctrl" } },
  buttons = { "a", "righttrigger" },
  mouse = { "left" },
})
