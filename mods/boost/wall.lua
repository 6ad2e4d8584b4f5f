-- The wall: a column of crystals that crack, then break. When too few stand, the rest come down.
local color = require "lib:color"
local court = require "court"
local things = require "look.things"

local tune = game.tunables("wall", {
  pieces = { default = 13, min = 2, max = 30, integer = true, help = "How many it is built of, in a new game" },
  strength = { default = 2, min = 1, max = 20, integer = true, help = "Hits that break a piece" },
  spare = { default = 6, min = 1, max = 30, integer = true, help = "It falls when this many pieces are gone" },
  mending = { default = 1, min = 0, max = 30, integer = true, help = "Pieces mended as each new wave begins" },
})

local state = game.state { rows = 1 }

---@class boost.wall
local wall = {}

game.define("entity", "piece", {
  help = "One crystal of the wall, in `data.row`",
  tags = { "piece" },
  fixed = true, layer = 2,
  data = { row = 1, hp = 1 },
  draw = things.piece,
})

---@param row integer
---@return Entity
local function build(row)
  local height = (court.BOTTOM - court.TOP) / state.rows
  local half = height / 2 - 1.5
  return game.spawn("piece", {
    x = court.X, y = court.TOP + (row - 0.5) * height,
    polygon = { 28, 0, 17, half, -17, half, -28, 0, -17, -half, 17, -half },
    color = color.mix("#c4ff4d", "#38d8ff", (row - 1) / (state.rows - 1)),
    data = { row = row, hp = tune.strength },
  })
end

---How many more pieces can break. The last of them ends the game.
---@return integer
function wall.margin()
  return math.max(0, game.count("piece") - math.max(0, state.rows - tune.spare))
end

-- Builds the wall.
game.on("start", "build_wall", function()
  state.rows = tune.pieces
  for row = 1, state.rows do build(row) end
end)

-- Makes `count` pieces whole: first those that are gone, then the cracked.
game.rule("mend", function(args)
  local standing, left = {}, game.over and 0 or args.count
  for piece in game.each("piece") do standing[piece.data.row] = piece end
  for hp = 0, tune.strength - 1 do
    for row = 1, state.rows do
      local piece = standing[row]
      if left > 0 and (piece and piece.data.hp or 0) == hp then
        piece = piece or build(row)
        piece.data.hp, left = tune.strength, left - 1
        game.emit("mended", piece)
      end
    end
  end
end)

-- Each new wave mends a little.
game.on("wave_started", "mend_between_waves", function() game.call("mend", { count = tune.mending }) end)

game.define("event", "crumbled", { help = "(piece) Its turn has come, as the wall falls." })

-- Breaks a piece.
game.on("crumbled", "break_piece", function(piece)
  game.emit("broke", piece)
  piece:destroy()
end)

-- `ball` has hit `piece`: it cracks or breaks, and the wall may fall.
game.rule("strike", function(args)
  local piece = args.piece
  piece.data.hp, piece.data.struck_at = piece.data.hp - 1, game.time
  if piece.data.hp > 0 then return game.emit("cracked", piece) end
  game.emit("crumbled", piece)
  if game.over or wall.margin() > 0 then return end
  for rest in game.each("piece") do game.after(math.abs(rest.y - piece.y) / 500, "crumbled", rest) end
  game.emit("collapsed")
end)

return wall
