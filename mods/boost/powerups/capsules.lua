-- How power-ups arrive and are caught. Any `powerup` that a mod defines joins in. Both paddles get what either catches.
local choose = require "lib:choose"
local court = require "court"
local powerups = require "lib:powerups"
local things = require "look.things"

local tune = game.tunables("powerup", {
  every = { default = 15, min = 1, max = 300, help = "Seconds between capsules" },
  speed = { default = 150, min = 20, max = 1000, help = "How fast they drift in" },
})

local state = game.state { since_capsule = 0 }

game.define("entity", "capsule", {
  help = "Holds `data.powerup`, a full name",
  tags = { "capsule" },
  radius = 20, layer = 3,
  draw = things.capsule,
})

-- Sends a capsule now and then, never the same one twice running.
game.on("tick", "send_capsules", function(dt)
  state.since_capsule = state.since_capsule + dt
  if state.since_capsule < tune.every or game.over then return end
  local name, side = powerups.pick { [state.last_powerup or ""] = true } or powerups.pick(), choose.sign()
  state.since_capsule, state.last_powerup = 0, name
  if not name then return end
  game.spawn("capsule", {
    x = court.gate(side), y = court.any_height(), vx = -side * tune.speed, life = court.X / tune.speed,
    data = { powerup = name },
  })
end)

-- Catching a capsule starts its power-up. One with no duration happens once, for the paddle that caught it.
game.contact("paddle", "capsule", "collect", function(catcher, capsule)
  local definition = game.definition("powerup", capsule.data.powerup)
  if definition then
    game.emit("collected", capsule, catcher)
    for paddle in game.each("paddle") do
      if paddle == catcher or definition.duration > 0 then powerups.give(paddle, definition.id) end
    end
  end
  capsule:destroy()
end)
