-- One great blast as it is picked up, so choose your moment. It refills the shield too.

local tune = game.tunables("powerup", {
  nova_reach = { default = 360, min = 0, max = 3000, help = "Nova: how far the blast reaches" },
  nova_damage = { default = 4, min = 0, max = 100, help = "Nova: its damage" },
})

local COLOR = "#fff3c4"

game.define("powerup", "nova", {
  label = "NOVA",
  color = COLOR,
  icon = { 8, 0, 2, 2, 0, 8, -2, 2, -8, 0, -2, -2, 0, -8, 2, -2, 8, 0 },
  duration = 0,
  start = function(ship)
    game.call("shockwave", {
      from = ship, by = ship, reach = tune.nova_reach, amount = tune.nova_damage, color = COLOR,
    })
    game.call("grant_grace", { ship = ship, seconds = 1.5 })
    ship.data.shield_energy = 1
    game.flash("#fff3c440", 0.3)
    game.shake(9)
    game.sound("nova", ship)
  end,
})
