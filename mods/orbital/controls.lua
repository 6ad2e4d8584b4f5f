-- The mouse steers too: see sun.lua.
game.define("action", "beam", {
  label = "Beam (let go to throw)",
  keys = { "Space" },
  mouse = { "left" },
  buttons = { "a", "righttrigger" },
})

game.define("action", "up", { label = "Move up", keys = { "Up", "W" }, buttons = { "dpup", "lefty-" } })
game.define("action", "down", { label = "Move down", keys = { "Down", "S" }, buttons = { "dpdown", "lefty+" } })
game.define("action", "left", { label = "Move left", keys = { "Left", "A" }, buttons = { "dpleft", "leftx-" } })
game.define("action", "right", { label = "Move right", keys = { "Right", "D" }, buttons = { "dpright", "leftx+" } })
