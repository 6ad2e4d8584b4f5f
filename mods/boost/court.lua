-- Where things are. The wall runs down the middle, between two rails. A `side` is -1 for the left and 1 for the right.
local court = { WIDTH = 1280, HEIGHT = 720, TOP = 76, BOTTOM = 700 }

court.X = court.WIDTH / 2
court.Y = (court.TOP + court.BOTTOM) / 2

---@param place Place
---@return integer side
function court.side(place)
  return place.x < court.X and -1 or 1
end

---Just out of sight on one side.
---@param side integer
---@return number x
function court.gate(side)
  return court.X + side * (court.X + 15)
end

---A random height, clear of the rails.
---@return number y
function court.any_height()
  return game.random(court.TOP + 40, court.BOTTOM - 40)
end

return court
