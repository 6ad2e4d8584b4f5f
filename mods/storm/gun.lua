-- A gun to match the weather: a rapid fan of shots that each pass through a piece of hail.

local tune = game.tunables("fan", {
  shots = { default = 2, min = 0, max = 30, integer = true, help = "Extra shots on each side" },
  gap = { default = 0.11, min = 0, max = 1, help = "The angle between them, in radians" },
  passes = { default = 1, min = 0, max = 100, integer = true, help = "How many things a shot passes through" },
})

game.set("bullet.cooldown", 0.09)
game.set("bullet.limit", 40)
game.set("bullet.speed", 820)
game.set("shield.recharge", 20)
game.patch("entity", "asteroids:bullet", { confined = false, color = "#fff2c0" })

---@param inner function
---@param args table
---@return Entity?
local function fire_through(inner, args)
  local bullet = inner(args)
  if bullet and bullet.alive then bullet.data.passes = math.max(bullet.data.passes or 0, tune.passes) end
  return bullet
end

game.wrap("asteroids:fire", function(inner, args)
  local ship = args.ship
  for step = -tune.shots, tune.shots do
    if step ~= 0 and not args.extra then
      fire_through(inner, { ship = ship, angle = (args.angle or ship.angle) + step * tune.gap, extra = true })
    end
  end
  return fire_through(inner, args)
end)
