-- Rocks with something in them. Each has its own mark as well as its own colour.
local outline = require "lib:outline"
local draw = game.draw

local tune = game.tunables("rock", {
  blast = { default = 2.6, min = 0, max = 20, help = "How far an ember rock's blast reaches, in its own radii" },
})

game.define("kind", "mineral", {
  help = "A sort of rock that a wave can mix in",
  fields = {
    help = { type = "string" },
    color = { type = "color", required = true },
    mark = { type = "points", required = true, help = "An outline drawn inside it, for a rock of radius 50" },
    hp = { type = "number", default = 1, min = 0, help = "Hits to break it" },
    extra_pieces = { type = "integer", default = 0, min = 0, help = "Added to `split.pieces`" },
    worth = { type = "number", default = 1, min = 0, help = "Multiplies its points" },
    broken = { type = "function", help = "(rock, by) Called as it is destroyed" },
  },
})

game.define("mineral", "ice", {
  help = "Shatters into three",
  color = "#9df3ff",
  mark = outline.star(3, 20, 5),
  extra_pieces = 1,
})

game.define("mineral", "iron", {
  help = "Takes two hits",
  color = "#f2d16b",
  mark = outline.regular(6, 19),
  hp = 2,
  worth = 2,
})

game.define("mineral", "ember", {
  help = "Its blast breaks the rocks and enemies near it, and spares ships",
  color = "#ff8452",
  mark = outline.star(7, 20, 9),
  broken = function(rock, by)
    game.call("shockwave", { from = rock, by = by, reach = tune.blast * rock.radius * rock.scale })
  end,
})

-- Lets a mineral act as its rock breaks.
game.on("destroyed", "break_mineral", function(target, by)
  local mineral = target.data.mineral and game.definition("mineral", target.data.mineral)
  if mineral and mineral.broken then mineral.broken(target, by) end
end)

-- Draws each mineral's mark on its rocks.
game.on("draw", "draw_minerals", function()
  for rock in game.each("asteroids:mineral") do
    local mineral = game.definition("mineral", rock.data.mineral)
    if mineral and rock.visible then
      local scale = rock.radius * rock.scale / 50
      draw.polygon(mineral.mark, {
        x = rock.x, y = rock.y, angle = rock.angle, scale = scale, color = rock.color, alpha = 0.8, layer = 1,
      })
    end
  end
end)
