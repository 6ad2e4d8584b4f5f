-- Rocks, waves and scores.
local places = require "lib:places"
local strip = require "lib:strip"

local tune = game.tunables("arcade", {
  outlines = { default = 4, min = 1, max = 100, integer = true, help = "How many different rocks there are" },
})

local FIRST_SEED = 20 -- It and the next three give well-notched rocks.

game.set("rock.granularity", 13)
game.set("rock.min_radius", 24)
game.set("rock.max_radius", 50)
game.set("rock.min_vary", 10)
game.set("rock.max_vary", 90)
game.set("rock.medium_scale", 0.52)
game.set("rock.small_scale", 0.27)
game.set("rock.spin", 0)
game.set("rock.min_speed", 40)
game.set("rock.max_speed", 80)
game.set("split.max_speed", 200)

-- The same few outlines come round again at every size.
game.wrap("asteroids:shape_rock", function(inner, args)
  args.rock.data.shape_seed = FIRST_SEED + args.rock.id % tune.outlines
  return inner(args)
end)

-- Waves of 4, 6, 8, 10 and then 11, from the edges.
game.set("wave.base", 2)
game.set("wave.step", 2)
game.set("wave.max", 11)
game.set("wave.speedup", 0)
game.set("wave.pause", 2)
game.replace("asteroids:place_rock", function()
  return places.clear_of("ship", game.get("wave.clearance"), places.edge)
end)

game.set("score.large", 20)
game.set("score.medium", 50)
game.set("score.small", 100)
game.set("ram.scores", true)

-- Nothing else scores, attacks or helps.
game.set("score.bonus", 0)
game.set("combo.max", 1)
strip.definitions("asteroids", "wave", "powerup")
