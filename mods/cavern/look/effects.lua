-- The tether, and the sparks, smoke and shaking that go with events.
local hazards = require "hazards"
local popups = require "lib:popups"
local vector = require "lib:vector"
local draw = game.draw

game.define("particles", "exhaust", { count = 2, life = { 0.2, 0.55 }, speed = { 130, 260 }, spread = 0.45, drag = 2,
  colors = { "#ffe9a8", "#ff7a2cb0", "#a0205000" }, size = { 3, 1 }, layer = -4 })
game.define("particles", "bubbles", { count = 0.5, life = { 0.5, 1.2 }, speed = { 50, 170 }, spread = 0.7, drag = 2,
  shape = "ring", colors = { "#bfe6ff", "#bfe6ff00" }, size = { 3, 9 }, layer = -4 })
game.define("particles", "smoke", { count = 0.25, life = { 0.6, 1.3 }, speed = { 5, 30 }, shape = "puff",
  colors = { "#ff8a4c90", "#77808c50", "#77808c00" }, size = { 8, 34 } })
game.define("particles", "sparks", { count = 10, life = { 0.2, 0.6 }, speed = { 50, 240 }, drag = 2.5, shape = "streak",
  colors = { "#ffffff", "#ffffffc0", "#ffffff00" } })
game.define("particles", "fire", { count = 26, life = { 0.4, 1.1 }, speed = { 10, 130 }, drag = 2.5, shape = "puff",
  colors = { "#fff3c4", "#ff7a2cb0", "#80102000" }, size = { 16, 52 } })
game.define("particles", "ring", { count = 1, life = 0.5, speed = 0, shape = "ring", size = { 20, 170 } })

local function burst(name, place, color, count, scale)
  game.burst(name, { x = place.x, y = place.y, color = color, count = count, scale = scale })
end

local function announce(place, text, color)
  popups.show { text = text, x = place.x, y = place.y - 36, color = color }
end

-- Draws the tether: straight and bright when taut, and sagging when slack.
game.on("draw", "draw_tether", function()
  local lander, pod = game.first("lander"), game.first("pod")
  if not (lander and pod and (pod:has("loose") or pod:has("leaving"))) then return end
  local slack, points = math.max(0, game.get("pod.tether") - game.distance(lander, pod)), {}
  for step = 0, 12 do
    local share = step / 12
    points[#points + 1] = vector.lerp(lander.x, pod.x, share)
    points[#points + 1] = vector.lerp(lander.y, pod.y, share) + 14 * math.sqrt(slack) * share * (1 - share)
  end
  draw.path(points, { color = pod.color, alpha = slack < 2 and 1 or 0.55, layer = 3 })
  draw.dots(points, { color = "#fff3c4", width = 2.5, layer = 3 })
end)

-- The engine's trail, and smoke from a battered hull.
game.on("late", "trail", function()
  local lander = game.first("lander")
  if not lander then return end
  if lander.data.hull < 40 then burst("smoke", lander) end
  if lander.data.burning < 0.1 then return end
  local x, y = vector.polar(lander.angle, -18)
  game.burst(hazards.is_wet(lander) and "bubbles" or "exhaust", { x = lander.x + x, y = lander.y + y,
    vx = lander.vx, vy = lander.vy, angle = lander.angle + math.pi, scale = 0.5 + lander.data.burning / 2 })
end)

-- An explosion.
game.on("wrecked", "show_wreck", function(entity)
  burst("fire", entity)
  burst("sparks", entity, entity.color, 40, 1.6)
  burst("ring", entity, entity.color)
  game.shake(entity:has("lander") and 16 or 6)
  if entity:has("lander") then game.flash("#ff5d6c60") else announce(entity, game.get("trip.turret"), entity.color) end
end)

-- The pod is hooked.
game.on("hooked", "show_hook", function(pod)
  burst("ring", pod, pod.color, 1, 1.5)
  burst("sparks", pod, pod.color, 24)
  game.shake(4)
end)

-- A crystal is picked up.
game.on("collected", "show_crystal", function(crystal)
  burst("sparks", crystal, crystal.color, 18)
  announce(crystal, game.get("trip.crystal"), crystal.color)
end)

-- A landing.
game.on("landed", "show_landing", function(lander, pad)
  burst("ring", lander, pad.color, 1, 0.7)
  announce(lander, "TOUCHDOWN", pad.color)
end)

game.on("launched", function(lander) burst("ring", lander, lander.color) end)
game.on("bumped", function(place, speed) burst("sparks", place, "#ffd9a0", math.min(30, speed / 6)) end)
game.on("hurt", function(_, amount) game.shake(math.min(12, 3 + amount / 4)) end)
game.on("splashed", function(body) burst("sparks", body, "#8fd4ff", 16) end)
game.on("destroy", function(entity)
  if entity:has("missile") then burst("sparks", entity, entity.color, 5, 0.6) end
end)
