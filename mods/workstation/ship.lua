-- A ship of lit facets, and a key that blows it up.
local color = require "lib:color"
local outline = require "lib:outline"
local draw = game.draw

local LIGHT = -2.3 -- The angle that the light comes from.

-- The right half: each facet's corners, the way that it slopes, and its colour.
local FACETS = {
  { { 5, 4, -17, 18, -11, 4 }, 1.2, "#5c8cff" },
  { { 21, 0, -11, 8, -6, 0 }, 1.3, "#ffffff" },
  { { -6, 0, -11, 8, -13, 0 }, 2.9, "#9aa8c8" },
  { { 11, 0, 0, 3, -3, 0 }, 1.3, "#ff9c30" },
}

game.patch("entity", "asteroids:ship", {
  polygon = outline.mirror { 21, 0, 4, 4.5, -17, 18, -13, 0 }, color = "#9db8ff",
})
game.set("bullet.muzzle", 23)
game.set("exhaust.nozzle", 13)
game.set("ram.damage", 1)

-- Draws the ship about the origin, lit as if it were turned by `angle`.
game.rule("draw_facets", function(args)
  for _, facet in ipairs(FACETS) do
    local p = facet[1]
    for side = -1, 1, 2 do
      local lit = 0.78 + 0.22 * math.cos(args.angle + side * facet[2] - LIGHT)
      local bright, dim = color.mix("#101428", facet[3], lit), color.mix("#101428", facet[3], 0.85 * lit)
      local corners = { p[1], side * p[2], p[3], side * p[4], p[5], side * p[6] }
      draw.polygon(corners, { fill = true, colors = { bright, dim, bright } })
    end
  end
end)

game.replace("asteroids:draw_ship", function(args)
  game.call("draw_facets", { angle = args.ship.angle })
end)

game.replace("asteroids:draw_life", function(args)
  local up = -math.pi / 2
  draw.with({ x = args.x, y = args.y, angle = up, scale = 0.55 }, game.call, "draw_facets", { angle = up })
end)

game.define("action", "self_destruct", { label = "Self-destruct", keys = { "X" }, buttons = { "leftstick" } })

-- Destroys the ship, shielded or not.
game.on("tick", "self_destruct", function()
  for ship in game.each("ship") do
    if game.pressed("self_destruct", ship.data.player) then game.call("asteroids:kill", { target = ship }) end
  end
end)
