-- The beam's reach, its hold on each ball, and where each would go if it were thrown now.
local beam = require "beam"
local color = require "lib:color"
local steer = require "lib:steer"
local vector = require "lib:vector"
local draw = game.draw

local GOLD = "#ffc247"
local DASHES = 24

---@param sun Entity
local function draw_reach(sun)
  local on, reach = game.input("beam"), game.get("orbit.outer")
  local style = { color = GOLD, alpha = on and 0.6 or 0.22, width = on and 1.5 or 1, layer = -2 }
  for dash = 1, DASHES do
    local from = dash * vector.TURN / DASHES + game.time * (on and 0.9 or 0.15)
    draw.arc(sun.x, sun.y, reach, from, from + 0.12, style)
  end
  if not on or game.count("held") >= game.get("beam.capacity") then return end
  for ring = 0, 1 do
    local share = (ring / 2 - game.time * 1.3) % 1
    draw.circle(sun.x, sun.y, reach * share, { color = GOLD, alpha = 0.35 * (1 - share), width = 1.2, layer = -2 })
  end
end

---@param sun Entity
---@param ball Entity
local function draw_hold(sun, ball)
  local length, radius, tint = game.distance(sun, ball), ball.radius, color.fade(ball.color or GOLD, 0.4)
  draw.with({ x = sun.x, y = sun.y, angle = steer.bearing(sun, ball), layer = -1 }, function()
    local cone = { fill = true, colors = { "#ffc24760", tint, tint }, blend = "add" }
    draw.polygon({ 0, 0, length, -radius, length, radius }, cone)
    draw.line(0, 0, length - radius, 0, { color = "#fff3c9", alpha = 0.7, width = 1 })
  end)
end

---@param target Entity
local function draw_brackets(target)
  for corner = 0, 3 do
    local far = target.radius + 12
    local style = { x = target.x, y = target.y, angle = corner * math.pi / 2, color = "#ffffff", width = 2 }
    draw.path({ far - 9, far, far, far, far, far - 9 }, style)
  end
end

---@param ball Entity
local function draw_aim(ball)
  local angle, target = beam.aim(ball)
  local length = target and game.distance(ball, target) - target.radius or steer.speed(ball) / 9
  local style = { x = ball.x, y = ball.y, angle = angle, colors = { "#ffffff90", "#ffffff10" }, width = 1, layer = -1 }
  draw.path({ ball.radius, 0, ball.radius + length, 0 }, style)
  if target then draw_brackets(target) end
end

-- Draws the beam.
game.on("draw", "draw_beam", function()
  local sun = game.first("sun")
  if not sun then return end
  draw_reach(sun)
  for ball in game.each("held") do
    draw_hold(sun, ball)
    draw_aim(ball)
  end
end)
