-- An enemy is a list of behaviours: lib's for moving and attacking, and those of body.lua.
-- A new enemy is a new list. It joins the waves from wave `data.from`, and takes `data.cost` of a wave's budget
-- for each `data.squad` of it. A boss comes once in each `wave.boss_every`.
local balls = require "look.balls"

game.tunables("enemy", {
  jag_speed = { default = 125, min = 0, max = 1000, help = "How fast a jag flies" },
  mite_speed = { default = 220, min = 0, max = 1000, help = "A mite's top speed" },
  ram_speed = { default = 560, min = 0, max = 2000, help = "How fast a ram charges" },
  shot_speed = { default = 270, min = 10, max = 2000, help = "How fast shots fly" },
  reload = { default = 2, min = 0.1, max = 20, help = "Seconds between shots" },
})

game.define("entity", "jag", {
  help = "Comes at the sun by a jagged path",
  tags = { "ball", "enemy" },
  radius = 15, spin = 3, swept = true, color = "#ff4f9a",
  data = {
    hp = 24, sting = 10, points = 100, from = 1, cost = 1,
    behaviours = { "chase", "zigzag", "orbital:solid", "orbital:capturable", "orbital:damageable", "orbital:spiked" },
    chase = { target = "sun", speed = "enemy.jag_speed", turn_rate = 1.3 },
    zigzag = { every = 0.5, swing = 0.8 },
  },
  draw = balls.jag,
})

game.define("entity", "mite", {
  help = "Swarms",
  tags = { "ball", "enemy" },
  radius = 9, mass = 0.4, swept = true, color = "#ff8a4c",
  data = {
    hp = 6, sting = 6, points = 40, from = 2, cost = 2, squad = 5, news = "MITES HUNT IN SWARMS",
    behaviours = { "swarm", "align", "orbital:solid", "orbital:capturable", "orbital:damageable", "orbital:spiked" },
    swarm = { target = "sun", speed = "enemy.mite_speed", acceleration = 260, spacing = 30 },
  },
  draw = balls.mite,
})

game.define("entity", "gunner", {
  help = "Keeps its distance, faces the sun and shoots",
  tags = { "ball", "enemy" },
  radius = 20, mass = 2, drag = 0.4, color = "#c77dff",
  data = {
    hp = 55, points = 250, from = 3, cost = 2, news = "GUNNERS CANNOT BE CAUGHT: THROW SOMETHING",
    behaviours = { "circle", "face", "shoot", "orbital:solid", "orbital:damageable" },
    circle = { target = "sun", distance = 340, speed = 110, acceleration = 220 },
    face = { target = "sun" },
    shoot = { target = "sun", shot = "orbital:shot", every = "enemy.reload", speed = "enemy.shot_speed", miss = 0.08 },
  },
  draw = balls.gunner,
})

game.define("entity", "ram", {
  help = "Takes aim, then charges",
  tags = { "ball", "enemy" },
  radius = 25, mass = 4, color = "#ff5546",
  data = {
    hp = 150, sting = 12, points = 400, from = 4, cost = 3, news = "SIDESTEP A RAM, AND THE WALL DOES THE REST",
    behaviours = { "charge", "orbital:solid", "orbital:damageable", "orbital:spiked" },
    charge = { target = "sun", aim = 1.1, lock = 0.55, dash = 1.1, speed = "enemy.ram_speed" },
  },
  draw = balls.ram,
})

game.define("entity", "eclipse", {
  help = "The boss: it chases, fires fans of shots and sheds mites",
  tags = { "ball", "enemy", "boss" },
  radius = 54, mass = 16, color = "#ff6ad5",
  data = {
    hp = 750, armour = 0.3, sting = 20, points = 3000, from = 5, cost = 8, news = "THE ECLIPSE IS COMING",
    behaviours = { "chase", "face", "shoot", "lay", "orbital:solid", "orbital:damageable", "orbital:spiked" },
    chase = { target = "sun", speed = 60 },
    face = { target = "sun" },
    shoot = { target = "sun", shot = "orbital:shot", every = "enemy.reload", speed = "enemy.shot_speed", count = 5 },
    lay = { egg = "orbital:mite", every = 2.5, limit = 6 },
  },
  draw = balls.eclipse,
})

game.define("entity", "shot", {
  help = "An enemy's shot. Any ball blocks it",
  tags = { "ball", "shot" },
  radius = 5, mass = 0.1, life = 6, color = "#ff9de2", layer = 3,
  data = { sting = 9, behaviours = { "orbital:solid", "orbital:spiked", "orbital:brittle" } },
  draw = balls.shot,
})
