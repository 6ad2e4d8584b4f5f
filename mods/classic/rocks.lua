-- Rocks, waves and scores.
local TICKS = 60

local tune = game.tunables("classic", {
  drift = { default = 0.5 * TICKS, min = 0, max = 1000, help = "The most that a large rock moves along each axis" },
})

game.set("rock.spin", math.rad(0.5) * TICKS)
game.patch("entity", "asteroids:rock", { color = "#ffffff", fill = game.none })

game.replace("asteroids:launch_rock", function(args)
  args.rock.vx, args.rock.vy = game.random(-tune.drift, tune.drift), game.random(-tune.drift, tune.drift)
end)

-- Pieces take the parent's velocity, turned 90 degrees each way and doubled.
game.set("split.angle", math.pi / 2)
game.set("split.jitter", 0)
game.set("split.speedup", 2)
game.set("split.min_speed", 0)
game.set("split.max_speed", 10000)

game.set("score.large", 10)
game.set("score.medium", 50)
game.set("score.small", 100)

game.set("wave.base", 2)
game.set("wave.step", 1)
