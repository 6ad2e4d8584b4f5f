game.define("card", "hornets_nest", {
  label = "Hornets' nest", family = "bargain",
  text = "Squads come half as often again. Your gun is two thirds faster.",
  icon = { { 0, -9, 8, -4, 8, 4, 0, 9, -8, 4, -8, -4, 0, -9 }, { -8, -3, 8, -3 }, { -8, 2, 8, 2 },
    { 0, 5, 1.2 } },
  stats = { rate = 1.67 },
  take = function() game.modify("voyage.lull", "hornets_nest", { times = 2 / 3 }) end,
})
