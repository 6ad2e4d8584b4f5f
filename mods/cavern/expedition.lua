-- One trip into a cave: the difficulty, the landers, the clock, the points and the way out.
local cave = require "cave"
local tween = require "lib:tween"
local vector = require "lib:vector"

local option = game.options("cavern", {
  difficulty = {
    default = "normal", choices = { "easy", "normal", "hard" }, label = "Difficulty", separate_scores = true,
    help = "Changes damage, fuel, turrets and lava",
  },
})

local tune = game.tunables("trip", {
  landers = { default = 3, min = 1, max = 9, integer = true, help = "For each cave" },
  pod = { default = 1000, min = 0, max = 100000, integer = true, help = "The pod of cave n earns n times this" },
  second = { default = 20, min = 0, max = 1000, integer = true, help = "Points for each second under par" },
  spare = { default = 250, min = 0, max = 10000, integer = true, help = "Points for each spare lander" },
  turret = { default = 150, min = 0, max = 10000, integer = true, help = "Points for a turret" },
  crystal = { default = 100, min = 0, max = 10000, integer = true, help = "Points for a crystal" },
})

-- What each difficulty multiplies.
local SCALES = {
  ["lander.damage"] = { easy = 0.5, hard = 1.5 },
  ["lander.burn"] = { easy = 0.7, hard = 1.2 },
  ["turret.rest"] = { easy = 1.8, hard = 0.6 },
  ["turret.speed"] = { easy = 0.85, hard = 1.25 },
  ["hazard.lava"] = { easy = 0.7, hard = 1.15 },
}

local state = game.state { trip = { landers = 0, seconds = 0, points = 0, began = 0 } }

local function launch()
  local pad = state.checkpoint.pad
  local lander = game.spawn("lander", { x = pad.x, data = { pad = pad } })
  lander.y = pad.y - lander.radius
  game.emit("launched", lander)
end

-- A trip begins on the home pad.
game.on("entered", "begin_trip", function()
  for name, scale in pairs(SCALES) do game.modify(name, "difficulty", { times = scale[option.difficulty] or 1 }) end
  state.trip = { landers = tune.landers, seconds = 0, points = 0, began = game.time }
  state.checkpoint = { pad = game.first("home") }
  launch()
end)

-- The clock runs from the first lift-off until the pod is out.
game.on("tick", "run_clock", function(dt)
  local trip = state.trip
  if trip.ended or game.over then return end
  if trip.seconds > 0 or game.first("loose") then trip.seconds = trip.seconds + dt end
end)

-- A crystal earns points.
game.on("collected", "score_crystal", function() state.trip.points = state.trip.points + tune.crystal end)

-- A turret earns points, and a lander is one fewer.
game.on("wrecked", "count_wreck", function(entity)
  local trip = state.trip
  if entity:has("turret") then trip.points = trip.points + tune.turret end
  if not entity:has("lander") then return end
  trip.landers = trip.landers - 1
  game.after(1.8, "replace", trip)
end)

-- The next lander starts from the last pad that was landed on.
game.on("replace", "replace_lander", function(trip)
  if trip ~= state.trip then return end
  if trip.landers > 0 then launch() else game.call("finish", { title = "LOST IN THE DARK" }) end
end)

-- The points for bringing a pod out in `seconds`.
game.rule("bonus", function(args)
  local early = math.max(0, math.floor(cave.level().par - args.seconds))
  return state.level * tune.pod + early * tune.second + (state.trip.landers - 1) * tune.spare
end)

-- Ends the trip well: `lander` carries `pod` off into the sky.
game.rule("escape", function(args)
  local trip = state.trip
  trip.ended, trip.points = game.time, trip.points + (game.call("bonus", { seconds = trip.seconds }) or 0)
  for _, body in ipairs { args.lander, args.pod } do
    body:untag("loose")
    body:tag("leaving")
    body.drag, body.spin = 3, 0
    tween.to(body, 2.2, { y = body.y - 1800 }, { ease = "in", delay = 0.4 })
  end
  args.lander.data.burning = 1
  tween.to(args.lander, 0.4, { angle = args.lander.angle + vector.turn(args.lander.angle, -math.pi / 2) })
  game.after(4, "departed", args.lander)
  game.emit("escaped", cave.level(), trip.seconds)
end)
