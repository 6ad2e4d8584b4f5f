-- A tuning preset: nothing but numbers. Press F1 in the game to see them all, and to save a preset of your own.

-- Hold fire for a stream of bullets.
game.set("bullet.cooldown", 0.06)
game.set("bullet.limit", 100)

-- You will need it: one large rock ends as sixteen small ones.
game.set("split.pieces", 4)
game.set("explosion.size", 1.4)

-- More help, and it comes to you.
game.set("powerup.drought", 14)
game.set("powerup.reach", 240)

-- More ships, but none for points: with this many rocks they would come faster than you could lose them.
game.set("lives.start", 7)
game.set("lives.every", 0)
