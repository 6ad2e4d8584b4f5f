-- The end of a boss: the picture holds on a star of light, then a wave crosses the screen in slow motion.
local choose = require "lib:choose"
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("asteroids:boss_fall", {
  hold = { default = 0.25, min = 0, max = 0.5, help = "Seconds that the picture stands still" },
  speed = { default = 0.25, min = 0.05, max = 1, help = "How fast it then goes on, at first" },
  recovery = { default = 1.6, min = 0, max = 5, help = "Seconds until it is back at full speed" },
})

local WAVE_SECONDS, STAR_SECONDS = 1.7, 0.45
local RAYS = 18
local RINGS = {
  { share = 1, width = 4, alpha = 1, color = "#ffffff" },
  { share = 0.975, width = 12, alpha = 0.45 },
  { share = 0.86, width = 2.5, alpha = 0.7 },
  { share = 0.66, width = 1.5, alpha = 0.45 },
}

game.define("particles", "embers", {
  count = 260, life = { 0.8, 2.2 }, speed = { 150, 1100 }, radius = 24, drag = 1.5, shape = "streak",
  size = { 2.4, 1 }, colors = { "#ffffff", "#ffffffd0", "#ffffff00" }, layer = 3,
})

-- Makes an event of a boss's end.
game.on("destroyed", "show_boss_fall", function(boss)
  if not (boss:has("boss") and game.call("spectacle")) then return end
  local x, y = boss.x, boss.y
  local reach = 1.1 * vector.length(game.view_width, game.view_height)
  game.slow_motion(tune.speed, tune.recovery, tune.hold)
  game.flash(boss.color:sub(1, 7) .. "34", 0.35) -- Just bright enough to take the place of an explosion's.
  game.burst("embers", { x = x, y = y, color = boss.color })
  game.burst("embers", { x = x, y = y, color = "#ffd9a0", count = 120, scale = 0.6 })
  game.notice("boss_fall", WAVE_SECONDS, { x = x, y = y, color = boss.color, reach = reach })
  game.call("warp_grid", { x = x, y = y, reach = reach, seconds = WAVE_SECONDS, strength = 1.5 })
end)

---@param fall table
---@param light number
local function draw_star(fall, light)
  local left = 1 - fall.age / STAR_SECONDS
  local clear = fall.color:sub(1, 7) .. "00"
  local style = { fill = true, colors = { "#ffffff", clear, "#ffffff" }, alpha = light * left }
  style.blend = "add"
  for ray = 1, RAYS do
    local length = (130 + 330 * choose.seeded(ray, 1)) * (2 - left)
    style.angle = (ray + 0.7 * choose.seeded(ray, 2)) * vector.TURN / RAYS
    draw.polygon({ 14, -5 * left, length, 0, 14, 5 * left }, style)
  end
  draw.circle(0, 0, 34 * left, { fill = "#ffffff", alpha = light * left, blend = "add" })
end

---@param fall table
---@param light number
local function draw_fall(fall, light)
  local left = 1 - fall.age / WAVE_SECONDS
  local radius = 60 + fall.reach * (1 - left * left)
  for _, ring in ipairs(RINGS) do
    local style = { color = ring.color or fall.color, width = ring.width, alpha = ring.alpha * light * left }
    style.blend = "add"
    draw.circle(0, 0, radius * ring.share, style)
  end
  if fall.age < STAR_SECONDS then draw_star(fall, light) end
end

-- Draws the star and the wave, dimly if flashing is reduced.
game.on("draw", "draw_boss_fall", function()
  for _, fall in ipairs(game.notices("boss_fall")) do
    local light = game.comfort().reduce_flashing and 0.3 or 1
    draw.with({ x = fall.x, y = fall.y, layer = 3, wrap = false }, draw_fall, fall, light)
  end
end)
