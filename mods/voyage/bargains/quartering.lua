game.define("card", "quartering", {
  label = "Quartering", family = "bargain",
  text = "Rocks split in four. You score double, so extra ships come sooner.",
  icon = { { -5, -5, 3.5 }, { 5, -5, 3.5 }, { -5, 5, 3.5 }, { 5, 5, 3.5 } },
  stats = { points = 2 },
  take = function() game.modify("split.pieces", "quartering", { plus = 2 }) end,
})
