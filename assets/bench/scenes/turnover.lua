-- The swarm, with one body in ten destroyed on every tick and another spawned for it, of a shape never seen before.
require("crowd").swarm()

game.on("tick", "replace", function()
  local place = game.tick
  for body in game.each() do
    place = place + 1
    if place % 10 == 0 then
      local polygon = body.polygon or {}
      polygon[1] = polygon[1] + 0.001
      game.spawn("body", { x = body.x, y = body.y, vx = body.vx, vy = body.vy, spin = body.spin, polygon = polygon })
      body:destroy()
    end
  end
end)
