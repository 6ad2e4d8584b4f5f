-- Pieces of the wall grow back.
local tune = game.tunables("powerup", {
  rebuild = { default = 3, min = 1, max = 30, integer = true, help = "Rebuild: how many pieces it mends" },
})

game.define("powerup", "rebuild", {
  color = "#c4ff4d",
  icon = { -7, 0, 7, 0, 0, 0, 0, -7, 0, 7 },
  duration = 0,
  start = function() game.call("mend", { count = tune.rebuild }) end,
})
