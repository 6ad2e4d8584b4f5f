-- Saucers cross the field on a jagged path. The large one fires wildly; the small one aims.
local choose = require "lib:choose"
local hull = require "enemies.hull"
local places = require "lib:places"
local steer = require "lib:steer"
local waves = require "waves.current"

local tune = game.tunables("saucer", {
  from_wave = { default = 2, min = 1, max = 1000, integer = true, help = "The first wave that has saucers" },
  first = { default = 11, min = 0, max = 300, help = "Seconds into a wave until the first" },
  every = { default = 24, min = 1, max = 300, help = "Seconds until each one after it" },
  small_chance = { default = 0.08, min = 0, max = 1, help = "How much likelier a small one is in each wave" },
  large_speed = { default = 105, min = 10, max = 1000, help = "How fast the large one flies" },
  small_speed = { default = 145, min = 10, max = 1000, help = "How fast the small one flies" },
  large_points = { default = 200, min = 0, max = 100000, integer = true, help = "Points for the large one" },
  small_points = { default = 1000, min = 0, max = 100000, integer = true, help = "Points for the small one" },
  reload = { default = 1.4, min = 0.05, max = 20, help = "Seconds between shots" },
  shot_speed = { default = 230, min = 10, max = 2000, help = "How fast their shots fly" },
  miss = { default = 0.22, min = 0, max = math.pi, help = "The most that the small one's aim is off, in radians" },
})

local state = game.state()

game.define("event", "saucer_due", { help = "(count) It is time for this wave's next saucer." })

---@param size string
---@param s number A quarter of its width.
---@param color string
local function define(size, s, color)
  local lines = { { -2 * s, 0, 2 * s, 0 }, { -0.9 * s, -0.6 * s, 0.9 * s, -0.6 * s } }
  game.define("entity", size .. "_saucer", {
    help = "The " .. size .. " saucer",
    tags = { "enemy", "saucer" },
    polygon = {
      2 * s, 0, s, 0.7 * s, -s, 0.7 * s, -2 * s, 0,
      -0.9 * s, -0.6 * s, -0.5 * s, -1.3 * s, 0.5 * s, -1.3 * s, 0.9 * s, -0.6 * s,
    },
    color = color, fill = "#1a0a14", line_width = 2, layer = 2, mass = 2,
    data = {
      size = size, points = "saucer." .. size .. "_points", drop_chance = 0.5,
      behaviours = { "zigzag", "shoot" },
      shoot = {
        shot = "asteroids:enemy_shot", aim = "asteroids:aim_saucer",
        every = "saucer.reload", speed = "saucer.shot_speed",
      },
    },
    draw = function(saucer)
      hull.draw(saucer, lines)
      hull.tell(saucer.data.shoot and saucer.data.shoot.wait, 0, 0, 0.5 * s)
    end,
  })
end

define("large", 13, "#ff7ad9")
define("small", 8, "#ff5c5c")

-- The angle at which the saucer `shooter` fires, given its `target`.
game.rule("aim_saucer", function(args)
  local miss = args.shooter.data.size == "small" and tune.miss or math.pi
  return steer.bearing(args.shooter, args.target) + game.random(-miss, miss)
end)

-- Which saucer comes next: "large" or "small".
game.rule("saucer_size", function()
  return choose.chance(tune.small_chance * (waves.current().number - tune.from_wave)) and "small" or "large"
end)

-- Seconds until the next saucer, when `sent` have been due in this wave.
game.rule("saucer_delay", function(args)
  return args.sent == 0 and tune.first or tune.every
end)

---@return Place
local function either_side()
  return { x = choose.chance(0.5) and 30 or game.width - 30, y = game.height * game.random(0.15, 0.85) }
end

-- Sends a saucer across the field, and returns it.
game.rule("send_saucers", function()
  local size = game.call("saucer_size", {}) or "large"
  local name, speed = "asteroids:" .. size .. "_saucer", tune[size .. "_speed"]
  if not game.definition("entity", name) then return nil end
  local place = places.clear_of("ship", 250, either_side)
  local vx = place.x < game.width / 2 and speed or -speed
  return game.call("send_enemy", { type = name, x = place.x, y = place.y, vx = vx, life = 1.1 * game.width / speed })
end)

---@param sent integer
local function schedule(sent)
  if state.saucer_timer then state.saucer_timer:cancel() end
  local delay = game.call("saucer_delay", { sent = sent })
  state.saucer_timer = delay and game.after(delay, "saucer_due", sent + 1)
end

-- Starts the count to a wave's first saucer.
game.on("wave_started", "schedule_saucers", function()
  schedule(0)
end)

-- Calls `send_saucers` while the wave has rocks and no saucer.
game.on("saucer_due", "call_saucers", function(sent)
  local due = waves.current().number >= tune.from_wave and game.count("rock") > 0 and game.count("saucer") == 0
  if due then game.call("send_saucers", {}) end
  schedule(sent or 1)
end)
