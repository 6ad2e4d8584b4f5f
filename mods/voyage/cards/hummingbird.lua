game.define("card", "hummingbird", {
  label = "Hummingbird", family = "ship",
  text = "Your ship is a third smaller, and turns, stops and fires faster.",
  icon = { { 0, -4, 3, 4, -3, 4, 0, -4 }, { 4, 0, 10, -6, 8, 2 }, { -4, 0, -10, -6, -8, 2 } },
  stats = { scale = 0.67, turn = 1.2, thrust = 1.3, drag = 1.5, rate = 1.15 },
})
