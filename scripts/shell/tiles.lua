-- The ways to play: every game, and every mod that calls itself a tile. Each has its own saves and scores.
local now = require "now"

-- The rest follow by name.
local FIRST = { "voyage", "asteroids", "daily", "challenges", "score_attack", "boss_rush" }
local MOST_DEPTH = 20

---@class Tile: ModEntry
---@field saves KeptFile[] Newest first.
---@field boards string[] Its score tables that have any.
---@field best? Score Ranked, with no mod added.

local tiles = {}

local all, by_id, read_for = {}, {}, nil

-- A save or a score table belongs to the last tile among its mods.
---@param ids string[]
---@return Tile?
local function owner(ids)
  for index = #ids, 1, -1 do
    if by_id[ids[index]] then return by_id[ids[index]] end
  end
end

---@param board string
---@return string[] ids
---@return table<string, string> marks What follows them: options, `players` and `day`.
function tiles.parse_board(board)
  local ids, marks = {}, {}
  for id in board:match "^[^?]*":gmatch "[^/]+" do ids[#ids + 1] = id end
  for name, value in board:gmatch "%?([^=?]+)=([^?]*)" do marks[name] = value end
  return ids, marks
end

---@param mods table<string, ModEntry>
---@param id string
---@param wanted string
local function needs(mods, id, wanted, depth)
  if id == wanted then return true end
  for _, other in ipairs(mods[id] and depth < MOST_DEPTH and mods[id].depends or {}) do
    if needs(mods, other, wanted, depth + 1) then return true end
  end
  return false
end

---@param mods table<string, ModEntry>
---@param board string
local function add_board(mods, board)
  local ids, marks = tiles.parse_board(board)
  local tile = owner(ids)
  if not tile then return end
  tile.boards[#tile.boards + 1] = board
  if marks.players or marks.day and marks.day ~= tostring(shell.utc_date()) then return end
  for index = 2, #ids do
    if not needs(mods, tile.id, ids[index], 0) then return end
  end
  for _, score in ipairs(shell.scores(board)) do
    if not score.practice and score.points > (tile.best and tile.best.points or -math.huge) then tile.best = score end
  end
end

local function read()
  local mods, place = shell.mods(), {}
  all, by_id, read_for = {}, {}, now.about
  for id, mod in pairs(mods) do
    if mod.tile and (mod.loaded or not mod.problem) then
      local tile = mod --[[@as Tile]]
      all[#all + 1], by_id[id], place[id], tile.saves, tile.boards = tile, tile, #FIRST + 1, {}, {}
    end
  end
  for index, id in ipairs(FIRST) do place[id] = index end
  table.sort(all, function(a, b)
    if place[a.id] ~= place[b.id] then return place[a.id] < place[b.id] end
    return a.name:lower() .. "\0" .. a.id < b.name:lower() .. "\0" .. b.id
  end)
  for _, tile in ipairs(all) do
    for _, save in ipairs(tile.game and shell.kept_files("save", tile.id) or {}) do
      table.insert((owner(save.mods or {}) or tile).saves, save)
    end
  end
  for _, board in ipairs(shell.boards()) do add_board(mods, board) end
end

-- The disk is read when the game changes, not on every frame.
---@return Tile[]
function tiles.all()
  if read_for ~= now.about then read() end
  return all
end

-- After saves, scores or mods may have changed.
function tiles.forget() read_for = nil end

---@return Tile? tile Nil while its mod is broken.
function tiles.current()
  tiles.all()
  return by_id[now.about.tile]
end

---@return KeptFile[]
function tiles.saves()
  local tile = tiles.current()
  return tile and tile.saves or {}
end

-- As "4:12, two players, with mayhem, practice".
---@param save KeptFile
---@return string
function tiles.describe_save(save)
  if not save.mods then return "damaged" end
  local seconds, added = save.tick // 60, {}
  local parts = { ("%d:%02d"):format(seconds // 60, seconds % 60) }
  parts[#parts + 1] = save.players > 1 and save.players .. " players" or nil
  for index = 2, #save.mods do
    if by_id[save.mods[index]] ~= owner(save.mods) then added[#added + 1] = save.mods[index] end
  end
  parts[#parts + 1] = added[1] and "with " .. table.concat(added, " + ") or nil
  parts[#parts + 1] = save.practice and "practice" or nil
  return table.concat(parts, ", ")
end

return tiles
