-- Steer a comet that cannot stop. Each star that you catch sets a mine loose.
-- Keep the game running while you edit: each save shows at once.
local vector = require "lib:vector" -- A helper from the bundled library. Your own parts/x.lua is "parts/x".

game.about { tagline = "Catch the stars. Mind the mines.", color = "#ffd75e" }
game.field { edges = "wrap", background = "#05030f" }

-- Each tunable is also a slider in the tuning panel (F1).
local tune = game.tunables("my_mod", {
  comet_speed = { default = 280, min = 50, max = 900, help = "Units a second" },
  comet_turn = { default = 4.2, min = 1, max = 10, help = "Radians a second" },
  mine_speed = { default = 60, min = 0, max = 400, help = "Units a second" },
  mine_fuse = { default = 1.2, min = 0.5, max = 5, help = "Seconds until a new mine is deadly" },
})

-- Whatever changes in play goes here or in an entity's `data`, so that it survives a reload, a rewind and a save.
local state = game.state { score = 0 }

game.define("action", "left", { label = "Turn left", keys = { "Left", "A" }, buttons = { "dpleft", "leftx-" } })
game.define("action", "right", { label = "Turn right", keys = { "Right", "D" }, buttons = { "dpright", "leftx+" } })
game.define("event", "armed", { help = "(mine) It has become deadly" })

-- A polygon is x, y, x, y, ... about the entity's middle, pointing right. It is both what is drawn and what collides.
game.define("entity", "comet", { tags = { "comet" }, polygon = { 14,0, -9,9, -4,0, -9,-9 }, color = "#7df9ff" })
game.define("entity", "star", {
  tags = { "star" }, color = "#ffd75e", fill = "#ffd75e50", spin = 1.5,
  polygon = { 20,0, 6,6, 0,20, -6,6, -20,0, -6,-6, 0,-20, 6,-6 },
})
game.define("entity", "mine", {
  tags = { "mine" }, color = "#ff5470", fill = "#ff547030", spin = -2,
  polygon = { 13,0, 6,11, -6,11, -13,0, -6,-11, 6,-11 },
})

game.define("particles", "tail", { count = 3, life = 0.7, speed = { 0, 25 }, colors = { "#7df9ff", "#5040ff00" } })
game.define("particles", "sparks", { count = 40, life = { 0.3, 0.8 }, speed = { 60, 320 }, drag = 3, shape = "streak" })
game.define("sound", "catch", { wave = "triangle", notes = { 523, 659, 1047 }, duration = 0.2 })
game.define("sound", "crash", { wave = "noise", frequency = { 200, 25 }, duration = 0.9 })

local function add_star()
  game.spawn("star", { x = game.random(0.1, 0.9) * game.width, y = game.random(0.15, 0.9) * game.height })
end

game.on("start", "begin", function()
  game.spawn("comet", { x = game.width / 2, y = game.height / 2 })
  add_star()
end)

---@param dt number Seconds: there are 60 ticks in each.
game.on("tick", "fly", function(dt)
  for comet in game.each("comet") do
    comet.angle = comet.angle + game.axis("left", "right") * tune.comet_turn * dt
    comet.vx, comet.vy = vector.polar(comet.angle, tune.comet_speed)
    game.burst("tail", { x = comet.x, y = comet.y })
  end
end)

game.contact("comet", "star", "catch", function(comet, star)
  state.score = state.score + 1
  local mine = game.spawn("mine", { x = star.x, y = star.y, solid = false, alpha = 0.35 })
  mine.vx, mine.vy = vector.polar(comet.angle, -tune.mine_speed)
  game.after(tune.mine_fuse, "armed", mine)
  game.burst("sparks", { x = star.x, y = star.y, color = star.color })
  game.sound("catch", star)
  star:destroy()
  add_star()
end)

---@param mine Entity
game.on("armed", "arm", function(mine)
  mine.solid, mine.alpha = true, 1
end)

game.contact("comet", "mine", "crash", function(comet)
  game.shatter(comet)
  game.burst("sparks", { x = comet.x, y = comet.y, color = comet.color })
  game.shake(12)
  game.sound("crash", comet)
  comet:destroy()
  game.finish { scores = { state.score } }
end)

game.on("draw", "score", function()
  game.draw.text(state.score, game.width / 2, 24, { size = 36, align = "center", color = "#ffd75e", layer = 100 })
end)

-- It plays behind the title screen, and under --autopilot: away from a mine that is close, or else toward the star.
game.on("autopilot", "pilot", function()
  local comet = game.first("comet")
  if not comet then return end
  local mine = game.nearest("mine", comet, 90)
  local danger = mine and mine.solid and mine
  local target = danger or game.first("star")
  if not target then return end
  local dx, dy = game.offset(comet, target)
  local to_the_right = vector.turn(comet.angle, math.atan(dy, dx)) > 0
  if danger then to_the_right = not to_the_right end
  game.press(to_the_right and "right" or "left")
end)
