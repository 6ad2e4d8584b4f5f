-- One press gives a fixed time, and the cooldown counts from that press.
local tune = game.tunables("classic", {
  shield_time = { default = 3, min = 0.1, max = 60, help = "Seconds of shield for one press" },
  shield_cooldown = { default = 10, min = 0.1, max = 120, help = "Seconds from one press until the next can work" },
})

game.set("shield.radius", 30)
game.set("shield.bounce", false)
game.set("shield.low", 0)

game.replace("asteroids:power_shield", function(args)
  local data = args.ship.data
  local since = data.shield_tick and (game.tick - data.shield_tick + 0.5) * game.dt or math.huge
  if since >= tune.shield_cooldown and game.pressed("shield", data.player) then
    data.shield_tick, since = game.tick, 0
  end
  -- The gauge shows the cooldown.
  data.shield_energy = math.min(1, since / tune.shield_cooldown)
  return since < tune.shield_time
end)

game.replace("asteroids:draw_shield", function()
  game.draw.circle(0, 0, game.get("shield.radius"), "#ff0000")
end)
