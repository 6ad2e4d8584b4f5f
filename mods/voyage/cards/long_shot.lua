game.define("card", "long_shot", {
  label = "Long shot", family = "shot",
  text = "Shots fly half as far again, and gain damage as they go: up to triple.",
  icon = { { 0, 0, 7 }, { 0, -10, 0, -3 }, { 0, 10, 0, 3 }, { -10, 0, -3, 0 }, { 10, 0, 3, 0 } },
  stats = { range = 1.5, speed = 1.15 },
  power = function(_, _, by)
    return by.alive and by.data.born and math.min(3, 1 + 2.5 * (game.time - by.data.born))
  end,
})
