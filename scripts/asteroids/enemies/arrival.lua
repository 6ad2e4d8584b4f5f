-- No enemy appears without warning: it waits, frozen and harmless, inside a closing ring, and never lands on a ship.
local steer = require "lib:steer"
local places = require "lib:places"
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("arrival", {
  warning = { default = 1.3, min = 0, max = 10, help = "Seconds of warning before an enemy appears" },
  clearance = { default = 90, min = 0, max = 200, help = "It does not appear this close to a ship" },
})

local BACK_OFF_SPEED = 120

game.define("event", "arrival_due", { help = "(enemy) Its warning has run out." })

-- Brings an enemy of `type` into the wave at `x`, `y`, and returns it. It may be given `vx`, `vy`, `life`, `data`,
-- and its own seconds of `warning`. It is tagged `arriving` until they are up. One with no velocity faces the middle
-- of the field, unless it has `data.upright`.
game.rule("send_enemy", function(args)
  local enemy = game.spawn(args.type, {
    x = args.x, y = args.y, vx = args.vx, vy = args.vy, life = args.life, data = args.data, tags = { "wave_enemy" },
  })
  local warning = args.warning or tune.warning
  if not enemy.alive then return enemy end
  if not (args.vx or enemy.data.upright) then enemy.angle = steer.bearing(enemy, places.centre()) end
  if warning == 0 then return enemy end
  enemy:tag("arriving")
  enemy.solid, enemy.visible, enemy.time_scale = false, false, 0
  enemy.data.arrival = { timer = game.after(warning, "arrival_due", enemy), warning = warning }
  game.emit("approaching", enemy)
  return enemy
end)

-- Lets an enemy into play. While a ship is in its way it backs off instead, so that a wave never waits on it for long.
game.on("arrival_due", "arrive", function(enemy)
  local ship = game.nearest("ship", enemy, tune.clearance + enemy.radius)
  if ship then
    local x, y = vector.polar(steer.bearing(ship, enemy), BACK_OFF_SPEED * game.dt)
    enemy.x, enemy.y = enemy.x + x, enemy.y + y
    enemy.data.arrival.timer = game.after(game.dt, "arrival_due", enemy)
    return
  end
  enemy:untag("arriving")
  enemy.solid, enemy.visible, enemy.time_scale, enemy.data.arrival = true, true, 1, nil
  game.emit("arrived", enemy)
end)

---@param enemy Entity
local function draw_warning(enemy)
  local arrival, color = enemy.data.arrival, enemy.color
  local left = math.min(1, arrival.timer.left / arrival.warning)
  local radius = enemy.radius + 6 + 50 * left * left
  for quarter = 1, 4 do
    local from = quarter * vector.TURN / 4 + 3 * left
    draw.arc(0, 0, radius, from, from + 1, { color = color, alpha = 1 - 0.7 * left })
  end
  draw.text("!", 0, -7, { size = 14, align = "center", color = color })
end

-- Marks where each enemy will appear.
game.on("draw", "draw_arrivals", function()
  for enemy in game.each("arriving") do
    if enemy.data.arrival then draw.with({ x = enemy.x, y = enemy.y }, draw_warning, enemy) end
  end
end)
