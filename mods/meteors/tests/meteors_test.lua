local players = require "asteroids:players"
local steer = require "lib:steer"

test("wave 2 is a shower, four times as many as usual and all on one course", function(t)
  game.call("asteroids:begin_wave", { number = 2 })
  t.equal(game.count("meteors:meteor"), math.ceil(4 * (game.get("wave.base") + 2 * game.get("wave.step"))))
  for meteor in game.each("rock") do
    t.near(steer.course(meteor), steer.course(game.first("rock")), 1e-4)
    t.near(steer.speed(meteor), 127.5, 42.5)
  end
end)

test("one shot destroys a meteor whole, for 150 points", function(t)
  game.call("asteroids:begin_wave", { number = 2 })
  local before, meteor = game.count("rock"), game.first("rock")
  game.spawn("asteroids:bullet", { x = meteor.x, y = meteor.y })
  t.step()
  t.equal({ game.count("rock"), players.get(1).score }, { before - 1, 150 })
end)
