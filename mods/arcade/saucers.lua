-- Saucers come sooner as a wave drags on, and get smaller and deadlier as the score rises.
local choose = require "lib:choose"
local players = require "asteroids:players"
local steer = require "lib:steer"

local tune = game.tunables("arcade", {
  sooner = { default = 0.75, min = 0, max = 10, help = "Seconds taken off the wait for each saucer after the first" },
  soonest = { default = 2.5, min = 0, max = 60, help = "The shortest wait for a saucer" },
  all_small = { default = 30000, min = 1, max = 1000000, integer = true, help = "From this score, saucers are small" },
  sharp_from = { default = 35000, min = 0, max = 1000000, integer = true, help = "From this score, they aim better" },
  sharp_miss = { default = math.rad(11), min = 0, max = math.pi, help = "The most that their aim is then off" },
})

local state = game.state { saucers_sent = 0, quiet = 0 }

game.set("saucer.first", 8)
game.set("saucer.large_points", 200)
game.set("saucer.small_points", 1000)
game.set("saucer.miss", math.rad(22))
game.set("saucer.reload", 0.8)
game.set("saucer.shot_speed", 300)
game.set("arrival.warning", 0)

---@return number
local function score()
  return players.get(1).score
end

game.replace("asteroids:saucer_size", function()
  return choose.chance(score() / tune.all_small) and "small" or "large"
end)

game.wrap("asteroids:aim_saucer", function(inner, args)
  if args.shooter.data.size ~= "small" or score() < tune.sharp_from then return inner(args) end
  return steer.bearing(args.shooter, args.target) + game.random(-tune.sharp_miss, tune.sharp_miss)
end)

-- The default game sends saucers by the clock. Here the wait counts only while the sky is empty of them.
game.remove("rule", "asteroids:schedule_saucers")
game.remove("rule", "asteroids:call_saucers")

-- Each wave begins with the longest wait.
game.on("asteroids:wave_started", "reset_saucers", function()
  state.saucers_sent, state.quiet = 0, 0
end)

-- Sends a saucer when it has been quiet for long enough.
game.on("tick", "await_saucer", function(dt)
  if game.count("saucer") > 0 or game.count("rock") == 0 or game.count("ship") == 0 then return end
  state.quiet = state.quiet + dt
  if state.quiet < math.max(tune.soonest, game.get("saucer.first") - tune.sooner * state.saucers_sent) then return end
  state.saucers_sent, state.quiet = state.saucers_sent + 1, 0
  game.call("asteroids:send_saucers", {})
end)

-- A saucer that flies into a rock takes it along, and nobody scores.
game.contact("saucer", "rock", "crash_saucer", function(saucer, rock)
  game.call("asteroids:damage", { target = rock, by = saucer })
  game.call("asteroids:damage", { target = saucer, by = rock })
end)
