-- The shield. A ship's data holds `shield_energy` (0 to 1), whether it is `shielded`, and seconds of free `grace`.
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("shield", {
  duration = { default = 2.5, min = 0.1, max = 120, help = "Seconds that a full charge lasts" },
  recharge = { default = 30, min = 0.1, max = 600, help = "Seconds to charge from empty" },
  low = { default = 0.25, min = 0, max = 1, help = "The energy below which it warns" },
  radius = { default = 27, min = 5, max = 200, help = "How large it is drawn" },
  bounce = { default = true, help = "A shielded ship bounces off what it meets" },
})

-- Works the shield of `ship` for `dt` seconds, and returns whether it is up.
game.rule("power_shield", function(args)
  local data = args.ship.data
  local energy = data.shield_energy or 1
  -- Holding the key through a free shield wastes nothing.
  local held = game.input("shield", data.player or 1) and (data.grace or 0) == 0
  data.shield_energy = vector.clamp(energy + (held and -args.dt / tune.duration or args.dt / tune.recharge), 0, 1)
  return held and energy > 0
end)

-- Shields `ship` for `seconds` at no cost.
game.rule("grant_grace", function(args)
  local data = args.ship.data
  data.grace = math.max(data.grace or 0, args.seconds)
  data.shielded = data.shielded or data.grace > 0
end)

-- Counts grace down, asks `power_shield`, and warns once when energy runs low.
game.on("tick", "run_shields", function(dt)
  for ship in game.each("ship") do
    local data = ship.data
    local grace = (data.grace or 0) - dt
    data.grace = grace > dt / 2 and grace or 0
    data.shielded = game.call("power_shield", { ship = ship, dt = dt }) or data.grace > 0
    local was_low = data.shield_low
    data.shield_low = (data.shield_energy or 1) < tune.low
    if data.shield_low and not was_low then game.emit("shield_low", ship) end
  end
end)

-- Draws the raised shield of `ship`, about the origin.
game.rule("draw_shield", function(args)
  local ship = args.ship
  local color, radius = ship.data.shield_low and "#ff4545" or ship.color, tune.radius * ship.scale
  draw.circle(0, 0, radius, { fill = color, alpha = 0.08, blend = "add" })
  draw.circle(0, 0, radius, { color = color, alpha = 0.5, width = 1 })
  for third = 1, 3 do
    local from = game.time * 4 + third * vector.TURN / 3
    draw.arc(0, 0, radius + 3, from, from + 1.1, { color = game.players > 1 and ship.color or color, width = 2 })
  end
end)

-- Draws every raised shield, with a countdown under a free one.
game.on("draw", "draw_shields", function()
  for ship in game.each("ship") do
    local data = ship.data
    if data.shielded and ship.visible then
      draw.with({ x = ship.x, y = ship.y }, game.call, "draw_shield", { ship = ship })
      if (data.grace or 0) > 0 then
        local below = ship.y + tune.radius * ship.scale + 12
        draw.text(math.ceil(data.grace), ship.x, below, { size = 12, align = "center", color = ship.color })
      end
    end
  end
end)
