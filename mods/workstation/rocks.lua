-- A rock is an image that collides by its opaque pixels, or a plain square. `data.material` says which of each.
local shape = require "asteroids:rocks.shape"

local tune = game.tunables("workstation", {
  textures = { default = true, help = "Rocks are images; off, they are plain squares" },
  square = { default = 76, min = 4, max = 400, help = "The side of a large rock when textures are off" },
})

local MATERIALS = {
  { name = "lava", color = "#d8502c" },
  { name = "stone", color = "#c8a850" },
  { name = "ice", color = "#3c82d8" },
}

for _, material in ipairs(MATERIALS) do
  for _, size in ipairs { "large", "medium", "small" } do
    local name = material.name .. "_" .. size
    game.define("image", name, { file = "images/" .. name .. ".ppm", transparent = "#000000" })
  end
end

local state = game.state { rocks_made = 0 }

game.replace("asteroids:shape_rock", function(args)
  local rock, data = args.rock, args.rock.data
  if not data.material then
    data.material, state.rocks_made = state.rocks_made % #MATERIALS + 1, state.rocks_made + 1
  end
  local material = MATERIALS[data.material]
  if tune.textures then
    rock.image = ("workstation:%s_%s"):format(material.name, data.size)
    rock.mask, rock.color = true, "#ffffff"
  else
    local half = tune.square * args.scale / 2
    rock.polygon = { half, half, -half, half, -half, -half, half, -half }
    rock.image, rock.color, rock.fill = nil, material.color, material.color
  end
end)

-- Pieces are made of what their parent was.
game.wrap("asteroids:split", function(inner, args)
  local material, pieces = args.rock.data.material, inner(args)
  for _, piece in ipairs(material and pieces or {}) do
    if piece.alive then
      piece.data.material = material
      shape.apply(piece)
    end
  end
  return pieces
end)

-- Changes the rocks in flight when a switch moves.
game.on("tuned", "retexture", function(name)
  if name ~= "workstation.textures" and name ~= "workstation.square" then return end
  for rock in game.each("rock") do
    if rock.data.material then shape.apply(rock) end
  end
end)
