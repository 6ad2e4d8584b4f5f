-- A rock is a circle that wears one of three pictures; `data.boulder` says which. Its pieces wear the same.
local boulders = require "art.boulders"
local parts = require "art.parts"

local PICTURE_RADIUS = 50

---@param rock Entity
---@param index integer
local function dress(rock, index)
  rock.data.boulder, rock.color = index, boulders[index].color
end

game.replace("asteroids:shape_rock", function(args)
  local rock = args.rock
  rock.radius = game.get("rock.max_radius") * args.scale
  dress(rock, rock.data.boulder or rock.id % #boulders + 1)
end)

game.wrap("asteroids:split", function(inner, args)
  local index, pieces = args.rock.data.boulder, inner(args)
  for _, piece in ipairs(index and pieces or {}) do
    if piece.alive then dress(piece, index) end
  end
  return pieces
end)

game.patch("entity", "asteroids:rock", {
  draw = function(rock)
    game.draw.with({ scale = rock.radius / PICTURE_RADIUS }, parts.draw, boulders[rock.data.boulder or 1].picture)
  end,
})
