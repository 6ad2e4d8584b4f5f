-- Where fuel comes from: pads to land on, and crystals to fly through.
local art = require "look.art"
local cave = require "cave"
local steer = require "lib:steer"
local vector = require "lib:vector"

local tune = game.tunables("pad", {
  speed = { default = 110, min = 0, max = 1000, help = "The fastest landing" },
  tilt = { default = 0.55, min = 0, max = 3.2, help = "The furthest from upright that a landing can be, in radians" },
  refuel = { default = 35, min = 0, max = 1000, help = "Fuel gained each second on a pad" },
  repair = { default = 30, min = 0, max = 1000, help = "Hull gained each second on a pad" },
  crystal = { default = 8, min = 0, max = 100, help = "The fuel in a crystal" },
})

local UP, HALF_WIDTH, HEIGHT = -math.pi / 2, 58, 40

local state = game.state()

game.define("entity", "pad", {
  help = "A landing pad. Its place is the middle of its deck",
  tags = { "pad", "rock" }, fixed = true, color = "#6dff9c", layer = -3, draw = art.pad,
  polygon = { -HALF_WIDTH, 0, HALF_WIDTH, 0, HALF_WIDTH - 12, HEIGHT, 12 - HALF_WIDTH, HEIGHT },
})
game.define("entity", "crystal", { help = "Fuel and points", radius = 20, color = "#ff9df5", draw = art.crystal })

game.on("entered", function()
  local function build(place, mark, index)
    game.spawn("pad", { x = place.x, y = place.y + 12, tags = { mark.kind }, data = { mark = index } })
  end
  cave.each_mark("home", build)
  cave.each_mark("pad", build)
  cave.each_mark("crystal", function(place) game.spawn("crystal", place) end)
end)

-- Lands `body` if it is the lander, `rock` is a pad, and it comes down gently. Returns whether it did.
game.rule("touch_down", function(args)
  local lander, pad, pod = args.body, args.rock, game.first("pod")
  if not (lander:has("lander") and pad:has("pad")) then return false end
  local is_over = lander.y < pad.y and math.abs(lander.x - pad.x) < HALF_WIDTH and lander.vy > 0
  local is_gentle = steer.speed(lander) <= tune.speed and math.abs(vector.turn(lander.angle, UP)) <= tune.tilt
  if not (is_over and is_gentle) then return false end
  lander:untag("loose")
  lander.y, lander.vx, lander.vy, lander.angle, lander.spin = pad.y - lander.radius, 0, 0, UP, 0
  lander.data.pad = pad
  state.checkpoint = { pad = pad, towing = pod ~= nil and pod:has("loose") }
  game.emit("landed", lander, pad)
  return true
end)

-- A pad fills the tank and mends the hull.
game.on("tick", "service", function(dt)
  local lander = game.first("lander")
  if not (lander and lander.data.pad) then return end
  lander.data.fuel = math.min(100, lander.data.fuel + tune.refuel * dt)
  lander.data.hull = math.min(100, lander.data.hull + tune.repair * dt)
end)

-- The lander picks up a crystal.
game.contact("lander", "cavern:crystal", "collect", function(lander, crystal)
  lander.data.fuel = math.min(100, lander.data.fuel + tune.crystal)
  game.emit("collected", crystal)
  crystal:destroy()
end)
