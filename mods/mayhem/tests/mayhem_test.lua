test("holding fire shoots fifteen bullets a second", function(t)
  game.spawn("asteroids:ship", { x = 100, y = 100 })
  t.hold("fire")
  t.step(40)
  t.equal(game.count("bullet"), 10)
end)

test("a large rock ends as sixteen small ones", function(t)
  game.spawn("asteroids:rock", { x = 100, y = 100 })
  for _ = 1, 2 do
    for rock in game.each("rock") do game.call("asteroids:split", { rock = rock }) end
  end
  t.equal({ game.count("rock"), game.first("rock").data.size }, { 16, "small" })
end)
