-- Further on, some enemies come as elites: larger, tougher, worth more, and armed. A halo marks them.
local behaviours = require "lib:behaviours"
local choose = require "lib:choose"
local hull = require "asteroids:enemies.hull"
local settings = require "settings"
local tunable = require "lib:tunable"
local waves = require "asteroids:waves.current"

local tune = game.tunables("voyage", {
  elite_chance = { default = 0.06, min = 0, max = 1, help = "How much likelier one is in each wave after the 4th" },
  elite_hp = { default = 3, min = 1, max = 100, help = "Multiplies its hit points and its worth" },
})

local CALM_WAVES, FANS_FROM_WAVE = 4, 10

-- Makes an elite of `enemy`.
game.rule("promote", function(args)
  local enemy, data = args.enemy, args.enemy.data
  enemy:tag("voyage:elite")
  enemy.scale = enemy.scale * 1.35
  data.hp, data.points = tunable.number(data.hp or 1) * tune.elite_hp, tunable.number(data.points or 0) * tune.elite_hp
  behaviours.add(enemy, "shoot", { shot = "asteroids:enemy_shot", every = 1.7, wait = game.random(0.6, 1.6),
    speed = 200, miss = 0.1, count = waves.current().number >= FANS_FROM_WAVE and 3 or 1, fan = 0.35 })
end)

-- Promotes some of the enemies that are sent.
game.on("asteroids:approaching", "pick_elites", function(enemy)
  if enemy:has("boss") or enemy:has("saucer") or enemy.data.master then return end
  local chance = tune.elite_chance * (waves.current().number - CALM_WAVES) * settings.difficulty().pressure
  if choose.chance(chance) then game.call("promote", { enemy = enemy }) end
end)

-- Draws each elite's halo, and the glow before it fires.
game.on("draw", "draw_elites", function()
  for enemy in game.each("voyage:elite") do
    if enemy.visible then
      local radius, turn = enemy.radius * enemy.scale + 6, game.time * 3
      for half = 0, 1 do
        game.draw.arc(enemy.x, enemy.y, radius, turn + half * math.pi, turn + half * math.pi + 2, "#ff5c8a")
      end
      hull.tell(enemy.data.shoot.wait, enemy.x, enemy.y, 8)
    end
  end
end)
