-- Where to put things.

local TRIES = 40

---@class lib.places
local places = {}

---@return { x: number, y: number }
function places.centre()
  return { x = game.width / 2, y = game.height / 2 }
end

---A random place on the field.
---@param margin? number Keeps this far from the edges.
---@return { x: number, y: number }
function places.anywhere(margin)
  local inset = math.min(margin or 0, game.width / 2, game.height / 2)
  return { x = game.random(inset, game.width - inset), y = game.random(inset, game.height - inset) }
end

---A random place on an edge.
---@param margin? number Keeps this far inside it.
---@return { x: number, y: number }
function places.edge(margin)
  local inset, place, side = margin or 0, places.anywhere(margin), math.random(4)
  if side <= 2 then
    place.x = side == 1 and inset or game.width - inset
  else
    place.y = side == 3 and inset or game.height - inset
  end
  return place
end

---A place at least `distance` from everything with a tag. On a crowded field, the clearest that was found.
---@param tag string
---@param distance number
---@param pick? fun(margin?: number): Place Offers places. Default `places.anywhere`.
---@param margin? number Passed to `pick`.
---@return { x: number, y: number }
function places.clear_of(tag, distance, pick, margin)
  local best, best_gap = nil, -1
  for _ = 1, TRIES do
    local place = (pick or places.anywhere)(margin)
    local nearest, gap = game.nearest(tag, place)
    if not nearest or gap >= distance then return place end
    if gap > best_gap then best, best_gap = place, gap end
  end
  return best --[[@as Place]]
end

return places
