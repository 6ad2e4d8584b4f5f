game.define("card", "ambush", {
  label = "Ambush", family = "shot",
  text = "Your first blow against anything does four times the damage.",
  icon = { { -10, 0, -4, -5, 4, -5, 10, 0, 4, 5, -4, 5, -10, 0 }, { 0, 0, 2.5 } },
  power = function(_, target) return target.data.hurt_at and 1 or 4 end,
})
