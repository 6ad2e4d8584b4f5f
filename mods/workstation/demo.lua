-- The texture demo: each wave is one magnified rock, turning in the middle of the field.
local waves = require "asteroids:waves.current"

local tune = game.tunables("workstation", {
  demo = { default = false, help = "Shows one large rock instead of each wave" },
  demo_zoom = { default = 2, min = 1, max = 6, help = "How much the demo magnifies its rock" },
})

local state = game.state { demo_shown = false }

game.wrap("asteroids:wave", function(inner, args)
  state.demo_shown = tune.demo
  if not tune.demo then return inner(args) end
  game.spawn("asteroids:rock", {
    x = game.width / 2, y = game.height / 2, spin = 0.3, scale = tune.demo_zoom, tags = { "workstation:exhibit" },
  })
end)

-- Begins the wave afresh when the switch moves. Between waves there is no need, as the next will follow it.
game.on("tick", "switch_demo", function()
  for exhibit in game.each("workstation:exhibit") do exhibit.scale = tune.demo_zoom end
  if tune.demo == state.demo_shown or waves.current().cleared then return end
  for rock in game.each("rock") do rock:destroy() end
  game.call("asteroids:begin_wave", { number = waves.current().number })
end)
