-- How power-ups are dropped and picked up. Any `powerup` that a mod defines joins in.
local choose = require "lib:choose"
local hud = require "lib:hud"
local outline = require "lib:outline"
local players = require "players"
local powerups = require "lib:powerups"
local steer = require "lib:steer"
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("powerup", {
  chance = { default = 0.025, min = 0, max = 1, help = "The chance of a drop, unless `data.drop_chance` says" },
  drought = { default = 30, min = 1, max = 1000, integer = true, help = "A drop is certain after this many without" },
  life = { default = 12, min = 1, max = 120, help = "Seconds that a drop waits to be picked up" },
  duration = { default = 1, min = 0.05, max = 20, help = "Multiplies how long every power-up lasts" },
  reach = { default = 80, min = 0, max = 2000, help = "A drop this close to a ship is drawn to it" },
})

local CAPSULE = outline.regular(6, 17)

local state = game.state { since_drop = 0, powerups_seen = {} }

game.define("entity", "powerup", {
  help = "A drop. `data.powerup` is the full name of what it gives; left out, it is picked at random",
  tags = { "powerup" },
  radius = 19,
  drag = 0.3,
  layer = 3,
  draw = function(pickup)
    local definition = pickup.data.powerup and game.definition("powerup", pickup.data.powerup)
    if not definition or (pickup.life or math.huge) < 3 and not hud.blink(0.4) then return end
    local pulse = game.time % 1.2 / 1.2
    draw.circle(0, 0, 17 + 14 * pulse, { color = definition.color, alpha = 0.5 * (1 - pulse), width = 1 })
    draw.polygon(CAPSULE, { color = definition.color, fill = "#060a12", angle = game.time, width = 2 })
    powerups.draw_icon(definition, 0, 0)
  end,
})

-- The full name of the next power-up to drop; nil if there are none. Each turns up once before any does twice.
game.rule("choose_powerup", function()
  local name = powerups.pick(state.powerups_seen) or powerups.pick()
  if name then state.powerups_seen[name] = true end
  return name
end)

-- Fills a drop that was spawned empty.
game.on("spawn", "fill_powerup", function(pickup)
  if not pickup.alive or pickup.type ~= "asteroids:powerup" then return end
  pickup.data.powerup = pickup.data.powerup or game.call("choose_powerup", {})
end)

-- Leaves a drop at `x`, `y`, and returns it. `powerup` may give the full name of what is in it.
game.rule("drop_powerup", function(args)
  local data = { powerup = args.powerup or game.call("choose_powerup", {}) }
  if not (data.powerup and game.definition("entity", "powerup")) then return nil end
  local vx, vy = vector.polar(game.random(0, vector.TURN), 35)
  return game.spawn("powerup", { x = args.x, y = args.y, vx = vx, vy = vy, life = tune.life, data = data })
end)

-- What a player destroys may leave a drop.
game.on("destroyed", "roll_for_drop", function(target, by)
  if tune.chance == 0 or target:has("ship") or not players.owner(by) then return end
  state.since_drop = state.since_drop + 1
  if choose.chance(target.data.drop_chance or tune.chance) or state.since_drop >= tune.drought then
    state.since_drop = 0
    game.call("drop_powerup", { x = target.x, y = target.y })
  end
end)

-- A near miss is as good as a touch.
game.on("tick", "attract_powerups", function(dt)
  for pickup in game.each("asteroids:powerup") do
    local ship = game.nearest("ship", pickup, tune.reach)
    if ship then steer.toward(pickup, ship, 700 * dt) end
  end
end)

-- A ship gains what it touches. The pickup lasts until the end of the tick, so that other mods' contacts see it.
game.contact("ship", "powerup", "collect_powerup", function(ship, pickup)
  if pickup:has("asteroids:collected") then return end
  pickup:tag("asteroids:collected")
  local name = pickup.data.powerup
  local definition = type(name) == "string" and game.definition("powerup", name)
  if definition then powerups.give(ship, definition.id, definition.duration * tune.duration) end
  game.emit("collected", ship, pickup)
end)

-- Takes away what has been collected.
game.on("late", "clear_collected", function()
  for pickup in game.each("asteroids:collected") do pickup:destroy() end
end)

-- Power-ups end with the ship that held them.
game.on("destroyed", "lose_powerups", function(target)
  if target.alive then powerups.clear(target) end
end)
