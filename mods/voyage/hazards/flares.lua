-- A flare is a wall of fire that crosses the field from one side. It has a gap, and rocks give cover.
local WARNING, SPEED, SPACING, GAP, COLOR = 2, 170, 58, 110, "#ffa04d"

game.define("entity", "flare_front", {
  help = "The glow before a flare. `data.gap` is where it will be open", solid = false, life = WARNING, layer = -2,
  draw = function(front)
    local hot, clear, gap = "#ff7a2a90", "#ff7a2a00", front.data.gap
    local style = { fill = true, colors = { hot, clear, clear, hot }, alpha = 1 - front.life / WARNING, wrap = false,
      scale_x = front.data.side }
    game.draw.rect(0, 0, 110, gap - GAP, style)
    game.draw.rect(0, gap + GAP, 110, game.height - gap - GAP, style)
  end,
})

game.define("entity", "flame", {
  help = "A piece of a flare", tags = { "enemy_shot" }, radius = 6, layer = 6,
  draw = function()
    game.draw.polygon({ 8, 0, 3, 7, -26, 0, 3, -7 }, { color = COLOR, fill = "#ffe2b0", width = 2 })
  end,
})

-- Warns of a flare, from the side that is farther from a ship.
game.rule("send_flare", function()
  local ship = game.first("ship")
  local side = ship and ship.x < game.width / 2 and -1 or 1
  local gap = game.random(GAP + 20, game.height - GAP - 20)
  game.sound("asteroids:warning", game.spawn("flare_front", {
    x = side == 1 and 1 or game.width - 1, y = 0, data = { side = side, gap = gap },
  }))
end)

-- Lets a flare go as its warning ends.
game.on("destroy", "launch_flare", function(front)
  if front.type ~= "voyage:flare_front" then return end
  local side = front.data.side
  for y = SPACING / 2, game.height, SPACING do
    if math.abs(y - front.data.gap) > GAP then
      game.spawn("flame", { x = front.x, y = y, vx = side * SPEED, angle = side == 1 and 0 or math.pi,
        life = 0.8 * game.width / SPEED })
    end
  end
end)
