-- How each ball is drawn: a disc the size of its body, and a mark that tells it from the others without colour.
-- Each function is a type's `draw`, so the origin is the ball's centre and x points the way that it faces.
local color = require "lib:color"
local hud = require "lib:hud"
local outline = require "lib:outline"
local vector = require "lib:vector"
local draw = game.draw

local SPIKES = outline.star(7, 1.45, 0.9)
local CORONA = outline.star(12, 1.5, 1.12)
local FLASH = 0.12

---@class orbital.balls
local balls = {}

---@param ball Entity
---@return number
local function since_hurt(ball)
  return game.time - (ball.data.hurt_at or -math.huge)
end

---The body, white for an instant after a hit, with an arc for the health left once some is lost.
---@param ball Entity
---@param shade number How much of its colour fills it.
local function disc(ball, shade)
  local data, radius = ball.data, ball.radius
  local fill = since_hurt(ball) < FLASH and "#ffffff" or color.mix("#090414", ball.color or "#ffffff", shade)
  draw.circle(0, 0, radius, { color = ball.color, fill = fill, width = 2 })
  if not (data.hp and data.hp < data.full_hp) or ball:has("moon") then return end
  local top, style = -math.pi / 2 - ball.angle, { color = "#ffffff", width = 2, alpha = 0.7 }
  draw.arc(0, 0, radius * 1.25 + 8, top, top + vector.TURN * data.hp / data.full_hp, style)
end

---@param sun Entity
function balls.sun(sun)
  local safe = since_hurt(sun) < game.get("sun.grace")
  local rays = { fill = "#ff7a2e", alpha = 0.75, scale = sun.radius, angle = game.time * 0.8 }
  draw.polygon(CORONA, rays)
  rays.fill, rays.angle, rays.scale = "#ffc247", -game.time * 0.5, sun.radius * (0.92 + 0.04 * math.sin(5 * game.time))
  draw.polygon(CORONA, rays)
  draw.circle(0, 0, sun.radius, { fill = safe and not hud.blink(0.2) and "#a8401c" or "#fff3c9" })
  if sun.data.hp >= sun.data.full_hp then return end
  local style = { color = "#ffe9a8", width = 2, alpha = 0.7 }
  draw.arc(0, 0, sun.radius + 15, -math.pi / 2, -math.pi / 2 + vector.TURN * sun.data.hp / sun.data.full_hp, style)
end

---@param moon Entity
function balls.moon(moon)
  disc(moon, moon:has("held") and 0.6 or 0.25)
  local style = { color = moon.color, width = 1.2 }
  draw.circle(-4, -4, 3.5, style)
  draw.circle(5, 3, 2.2, style)
  if moon.data.hp < moon.data.full_hp / 2 then draw.path({ 3, -13, 1, -4, -2, 3, -7, 5, -8, 11 }, "#ffffff") end
end

---@param bomb Entity
function balls.bomb(bomb)
  disc(bomb, 0.15)
  for blade = 0, 2 do
    draw.arc(0, 0, 11, blade * vector.TURN / 3, (blade + 0.5) * vector.TURN / 3, { fill = bomb.color })
  end
  local pulse = game.time % 1
  draw.circle(0, 0, bomb.radius + 14 * pulse, { color = bomb.color, alpha = 0.6 * (1 - pulse), width = 1 })
end

---@param jag Entity
function balls.jag(jag)
  if not jag:has("dazed") then draw.polygon(SPIKES, { fill = jag.color, scale = jag.radius }) end
  disc(jag, 0.2)
  draw.path({ -8, 3, -3, -4, 3, 4, 8, -3 }, { color = "#ffffff", width = 1.8 })
end

---@param mite Entity
function balls.mite(mite)
  local flick = 3 * math.sin(20 * game.time + mite.id)
  draw.polygon({ -3, -8, -19, flick - 5, -12, flick / 2, -19, flick + 5, -3, 8 }, { fill = mite.color, alpha = 0.8 })
  disc(mite, 0.25)
  draw.circle(3, 0, 2.5, { fill = "#ffffff" })
end

---An eye that swells as its next shot comes.
---@param ball Entity
local function eye(ball)
  local radius, wait = ball.radius, ball.data.shoot and ball.data.shoot.wait or 1
  draw.circle(radius * 0.25, 0, radius * 0.5, { color = ball.color, fill = "#090414" })
  draw.circle(radius * 0.4, 0, radius * (0.14 + 0.22 * math.max(0, 1 - 2 * wait)), { fill = "#ffffff" })
end

---@param gunner Entity
function balls.gunner(gunner)
  draw.rect(12, -5, 19, 10, { color = gunner.color, fill = "#2a1445", width = 2 })
  disc(gunner, 0.25)
  eye(gunner)
end

---@param ram Entity
function balls.ram(ram)
  if ram.data.charge and ram.data.charge.stage == "lock" and not ram:has("dazed") then
    local lane = { fill = true, colors = { "#ff554670", "#ff554600", "#ff554600", "#ff554670" }, layer = -1 }
    draw.rect(0, -ram.radius, 560, 2 * ram.radius, lane)
  end
  disc(ram, 0.2)
  draw.arc(0, 0, ram.radius + 2, -1.1, 1.1, { color = "#ffd9d0", width = 5 })
  for x = -12, 2, 14 do draw.path({ x, -11, x + 10, 0, x, 11 }, { color = ram.color, width = 3 }) end
end

---@param eclipse Entity
function balls.eclipse(eclipse)
  for side = -1, 1, 2 do
    local angle = side * game.time * 0.6 - eclipse.angle
    draw.polygon(CORONA, { fill = eclipse.color, alpha = 0.5, scale = eclipse.radius * 0.9, angle = angle })
  end
  disc(eclipse, 0.04)
  eye(eclipse)
end

---@param shot Entity
function balls.shot(shot)
  draw.polygon({ 0, -5, 0, 5, -26, 0 }, { fill = true, colors = { shot.color, shot.color, "#ff4f9a00" } })
  draw.circle(0, 0, shot.radius, { fill = "#ffffff" })
end

---Dashes that close on the place, with a mark inside if what comes is an enemy.
---@param portal Entity
function balls.portal(portal)
  local data = portal.data
  if not data.timer then return end
  local left = math.min(1, data.timer.left / game.get("portal.warning"))
  local style = { color = portal.color, width = 2, alpha = 1 - 0.7 * left }
  for dash = 1, 6 do
    local from = dash * vector.TURN / 6 + 3 * game.time
    draw.arc(0, 0, data.size + 6 + 50 * left, from, from + 0.6, style)
  end
  if portal:has("coming_enemy") then draw.text("!", 0, -8, { color = portal.color, align = "center", width = 2.5 }) end
end

return balls
