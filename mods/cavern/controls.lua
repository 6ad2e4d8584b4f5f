game.define("action", "left", { label = "Turn left", keys = { "Left", "A" }, buttons = { "dpleft", "leftx-" } })
game.define("action", "right", { label = "Turn right", keys = { "Right", "D" }, buttons = { "dpright", "leftx+" } })
game.define("action", "thrust", { label = "Thrust", keys = { "Up", "W" }, buttons = { "a", "righttrigger" } })
game.define("action", "fire", { label = "Fire", keys = { "Space" }, buttons = { "x", "rightshoulder" } })

-- This takes the stick's "up", so on a touch screen thrust is a button under the other thumb.
game.define("action", "upright", { label = "Turn upright", keys = { "Down", "S" }, buttons = { "dpup", "lefty-" } })
