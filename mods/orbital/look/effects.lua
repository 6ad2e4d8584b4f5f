-- Trails, sparks and bursts: the harder the hit, the more there is to see.
local hud = require "lib:hud"
local popups = require "lib:popups"
local steer = require "lib:steer"

local state = game.state()

local TRAIL_SPEED = 260 -- Slower balls leave no trail.

game.define("particles", "trail", {
  count = 1, life = 0.32, speed = 0, shape = "puff", size = { 30, 6 }, colors = { "#ffffff60", "#ffffff00" },
})
game.define("particles", "embers", {
  count = 1.2, life = { 0.3, 0.7 }, speed = { 10, 70 }, radius = 12, shape = "puff", size = { 26, 4 },
  colors = { "#ffd27080", "#ff6a2e60", "#ff2e7a00" },
})
game.define("particles", "sparks", {
  count = 18, life = { 0.2, 0.7 }, speed = { 140, 560 }, drag = 3.2, shape = "streak", size = { 2.4, 1 }, layer = 5,
})
game.define("particles", "stardust", {
  count = 46, life = { 0.6, 1.7 }, speed = { 30, 260 }, radius = 10, drag = 2, size = { 3.4, 1 },
})
game.define("particles", "bloom", {
  count = 1, life = 0.3, speed = 0, shape = "puff", size = { 110, 170 }, colors = { "#ffffffb0", "#ffffff00" },
})
game.define("particles", "halo", { count = 1, life = 0.4, speed = 0, shape = "ring", size = { 20, 130 } })

---@param particles string[]
---@param place Place
---@param scale number
---@param color? Color
local function burst(particles, place, scale, color)
  for _, name in ipairs(particles) do game.burst(name, { x = place.x, y = place.y, scale = scale, color = color }) end
end

-- The sun sheds embers, and fast balls leave comet tails.
game.on("late", "leave_trails", function(dt)
  for ball in game.each("ball") do
    if ball:has("sun") then
      game.burst("embers", { x = ball.x, y = ball.y })
    elseif steer.speed(ball) > TRAIL_SPEED then
      for third = 0, 2 do
        local x, y = ball.x - ball.vx * dt * third / 3, ball.y - ball.vy * dt * third / 3
        game.burst("trail", { x = x, y = y, scale = ball.radius / 14, color = ball.color })
      end
    end
  end
end)

-- Sparks fly from an impact.
game.on("struck", "show_impact", function(place, impulse)
  if impulse < 120 then return end
  game.burst("sparks", { x = place.x, y = place.y, count = math.min(24, impulse / 60), scale = 0.7, color = "#ffe9c9" })
  if impulse > 600 then game.shake(math.min(4, impulse / 500)) end
end)

-- A ball bursts in its own colour.
game.on("destroyed", "show_burst", function(ball)
  local grand = ball:has("sun") or ball:has("boss")
  game.shatter(ball, { speed = { 60, 220 } })
  burst({ "bloom", "halo", "sparks", "stardust" }, ball, grand and 3 or ball.radius / 15, ball.color)
  game.shake(grand and 16 or ball.radius / 4)
  if grand then game.flash("#ffd9a050", 0.5) end
end)

-- A shot fizzles.
game.on("destroy", "show_fizzle", function(ball)
  if ball:has("shot") then burst({ "halo", "sparks" }, ball, 0.3, ball.color) end
end)

-- A bomb's ring shows how far it reached.
game.on("detonated", "show_blast", function(bomb)
  burst({ "bloom", "halo", "sparks", "stardust" }, bomb, game.get("moon.blast_radius") / 65, bomb.color)
  game.shake(11)
end)

-- The view jolts when the sun is hurt.
game.on("hurt", "show_sun_hurt", function(ball, amount)
  if not ball:has("sun") then return end
  game.shake(math.min(12, 3 + amount / 2))
  game.flash("#ff304028")
  popups.show { text = "-" .. math.ceil(amount), x = ball.x, y = ball.y - 44, color = "#ff8a7a", size = 13 }
end)

-- A ring marks a catch.
game.on("captured", "show_capture", function(ball) burst({ "halo" }, ball, 0.5, "#ffc247") end)

-- A ring marks an arrival.
game.on("arrived", "show_arrival", function(ball) burst({ "halo", "bloom" }, ball, ball.radius / 22, ball.color) end)

-- Points pop up where they were earned.
game.on("scored", "show_points", function(enemy, points, thrown)
  local text, color = hud.number(points) .. (thrown and "!" or ""), thrown and "#ffe14d" or "#ffffff"
  popups.show { text = text, x = enemy.x, y = enemy.y, color = color, size = 11 + state.chain / 2 }
end)
