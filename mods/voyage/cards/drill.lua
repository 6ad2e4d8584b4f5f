game.define("card", "drill", {
  label = "Drill", family = "shot",
  text = "Your shots pass through two more things.",
  icon = { { 0, 10, 0, -10 }, { -4, -5, 0, -10, 4, -5 }, { -8, 0, -3, 0 }, { 3, 0, 8, 0 },
    { -8, 5, -3, 5 }, { 3, 5, 8, 5 } },
  fired = function(_, shot) shot.data.passes = (shot.data.passes or 0) + 2 end,
})
