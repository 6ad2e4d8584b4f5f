-- Surges and lulls: a wave's enemies come in squads, with quiet between them.
local places = require "lib:places"
local tunable = require "lib:tunable"
local vector = require "lib:vector"
local waves = require "waves.current"

local tune = game.tunables("surge", {
  first = { default = 6, min = 0, max = 300, help = "Seconds into a wave until its first surge" },
  lull = { default = 12, min = 1, max = 300, help = "Seconds between surges" },
  count = { default = 4, min = 0, max = 100, integer = true, help = "The most surges in a wave" },
  growth = { default = 0.06, min = 0, max = 2, help = "How much larger squads are in each wave" },
})

local OWN_TYPES = {}
for _, name in ipairs(game.defined("entity")) do OWN_TYPES[name] = true end

local state = game.state()

game.define("event", "surge_due", { help = "() A lull is over." })

-- Sends a squad of the enemy `type`, a full name. Its size is the type's `data.squad`, and grows with the wave.
game.rule("send_squad", function(args)
  local definition = game.definition("entity", args.type)
  -- One that a mod removed stays away; a misspelt one goes on to fail with the nearest name.
  if not definition and OWN_TYPES[args.type] then return end
  local squad = tunable.number(definition and definition.data and definition.data.squad or 1)
  local count = math.floor(squad * (1 + tune.growth * waves.current().number))
  local place, turn = places.clear_of("ship", 380, places.edge, 90), game.random(0, vector.TURN)
  for index = 1, count do
    local x, y = vector.polar(turn + vector.TURN * index / count, count > 1 and math.min(70, 25 + 5 * count) or 0)
    game.call("send_enemy", { type = args.type, x = place.x + x, y = place.y + y })
  end
end)

-- Starts the count to a wave's first surge.
game.on("wave_started", "schedule_surges", function()
  if state.surge_timer then state.surge_timer:cancel() end
  state.surge_timer = game.after(tune.first, "surge_due")
end)

-- Sends the wave's next squad, while it still has rocks.
game.on("surge_due", "surge", function()
  local wave, definition = waves.current(), waves.definition()
  if not definition or #definition.enemies == 0 or wave.surges >= tune.count or game.count("rock") == 0 then return end
  local name = definition.enemies[wave.surges % #definition.enemies + 1]
  wave.surges = wave.surges + 1
  -- A bare name belongs to the mod that defined the wave.
  game.call("send_squad", { type = name:find(":", 1, true) and name or definition.id:match("^.-:") .. name })
  state.surge_timer = game.after(tune.lull, "surge_due")
end)
