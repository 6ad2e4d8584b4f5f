-- Things pop into crumbs and clouds. Nobody is hurt: the astronaut bails out.
local person = require "art.person"

local tune = game.tunables("astronaut", {
  bail_time = { default = 3, min = 0.5, max = 30, help = "Seconds that the astronaut tumbles after a crash" },
})

game.define("particles", "crumbs", {
  count = 18, life = { 0.5, 1 }, speed = { 70, 260 }, radius = 18, drag = 2.5, size = { 12, 0 }, blend = "alpha",
  colors = { "#ffffff", "#e0e0e0" }, layer = 2,
})
game.define("particles", "cloud", {
  count = 9, life = { 0.3, 0.55 }, speed = { 50, 130 }, radius = 16, drag = 4, size = { 46, 0 }, blend = "alpha",
  colors = { "#e4dccb", "#a898d0" }, layer = 1,
})

game.define("entity", "castaway", {
  help = "The astronaut of a lost rocket, tumbling away",
  solid = false, spin = 2.2, drag = 0.4, layer = 6,
  draw = function(castaway)
    local scale = math.min(1.3, castaway.life or 1.3)
    game.draw.with({ y = -8 * scale, scale = scale }, person.draw_whole, { alarmed = true, waving = true })
  end,
})

game.replace("asteroids:explode", function(args)
  local target = args.target
  local is_ship = target:has("ship")
  local scale = game.get("explosion.size") * (is_ship and 1.5 or math.max(0.5, target.radius * target.scale / 45))
  game.burst("cloud", { x = target.x, y = target.y, scale = scale })
  game.burst("crumbs", { x = target.x, y = target.y, scale = scale, color = target.color })
  game.shake(game.get("explosion.shake") * (is_ship and 10 or 2 * scale))
  if not is_ship then return end
  game.spawn("castaway", { x = target.x, y = target.y, vx = target.vx / 3 + 40, vy = -90, life = tune.bail_time })
end)
