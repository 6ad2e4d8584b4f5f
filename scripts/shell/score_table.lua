-- Which scores a table shows. Practice runs have places of their own, so they never push out a ranked one.
local score_table = {}

local PLACES = { [false] = 10, [true] = 3 }

---@class ShownScore: Score
---@field rank? integer
---@field fresh? boolean It was just earned.

---@param board string
---@return ShownScore[]
function score_table.rows(board)
  local rows, counts = {}, { [false] = 0, [true] = 0 }
  for _, score in ipairs(shell.scores(board) --[[@as ShownScore[] ]]) do
    counts[score.practice] = counts[score.practice] + 1
    score.rank = not score.practice and counts[false] or nil
    if counts[score.practice] <= PLACES[score.practice] then rows[#rows + 1] = score end
  end
  return rows
end

-- The place that a player's score would take among its kind, once all of the game's are in; nil if none.
---@param board string
---@param scores number[] One for each player.
---@param player integer
---@param practice boolean
---@return integer?
function score_table.place(board, scores, player, practice)
  local points, place = scores[player], 1
  for other, others_points in ipairs(scores) do
    if others_points > points or others_points == points and other < player then place = place + 1 end
  end
  for _, score in ipairs(shell.scores(board)) do
    if score.practice == practice and score.points >= points then place = place + 1 end
  end
  return points > 0 and place <= PLACES[practice] and place or nil
end

return score_table
