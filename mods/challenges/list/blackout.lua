local pilot = require "pilot"
local props = require "props"
local vector = require "lib:vector"

local PING, PING_SPEED, GLOW, LAMP = 2.5, 520, 1.1, 110

game.define("sound", "ping", { wave = "sine", frequency = 1180, duration = 0.7, decay = 3, volume = 0.25 })

---How far the last ping has spread.
---@param run challenges.Run
---@return number
local function spread(run) return run.seconds % PING * PING_SPEED end

game.define("challenges:challenge", "blackout", {
  label = "Blackout", order = 13,
  text = "Rocks show only when the sonar passes, or when they are close. Clear them all.",
  goal = 15, noun = "ROCKS", medals = { 60, 30, 19 }, limit = 75,
  modify = { ["split.pieces"] = { times = 0 } },
  start = function() props.scatter(15, "medium", 55) end,
  tick = function(run, dt)
    if props.every(run, PING) then game.sound("ping") end
    for rock in game.each("rock") do
      local ship, distance = game.nearest("ship", rock)
      local is_lit = ship and (distance < LAMP or math.abs(distance - spread(run)) < PING_SPEED * dt)
      rock.alpha = is_lit and 1 or vector.approach(rock.alpha, 0, dt / GLOW)
    end
  end,
  destroyed = props.count,
  draw = function(run)
    for ship in game.each("ship") do
      local alpha = 0.5 * (1 - spread(run) / 700)
      game.draw.circle(ship.x, ship.y, spread(run), { color = "#5cf2e8", alpha = alpha, width = 2, wrap = false })
      game.draw.circle(ship.x, ship.y, LAMP, { fill = "#5cf2e8", alpha = 0.04 })
    end
  end,
  -- It shoots only at what it can see.
  pilot = function(_, ship)
    local seen, nearest = nil, math.huge
    for rock in game.each("rock") do
      local distance = game.distance(ship, rock)
      if rock.alpha > 0 and distance < nearest then seen, nearest = rock, distance end
    end
    pilot.guard(ship, "rock")
    pilot.shoot(ship, seen)
  end,
})
