-- The menu of caves, what is kept between games, and how a game ends.
local art = require "look.art"
local cave = require "cave"
local levels = require "levels"
local menu = require "lib:menu"

-- By a level's name, so that levels can be added and moved: `best[name][difficulty]` is a time in seconds.
local profile = game.profile { best = {} }

-- This game's most points in each cave that it has cleared. Flying one again cannot pile them up.
local state = game.state { cleared = {} }

local progress = {}

---@param seconds number
---@return string
function progress.clock(seconds)
  local tenths = math.floor(seconds * 10)
  return ("%d:%02d.%d"):format(tenths // 600, tenths // 10 % 60, tenths % 10)
end

---@param level cavern.Level
---@return number?
function progress.best(level) return (profile.best[level.name] or {})[game.get("cavern.difficulty")] end

---@return integer
function progress.score()
  local playing = cave.level().name
  local score = math.max(state.trip.points, state.cleared[playing] or 0)
  for name, points in pairs(state.cleared) do score = score + (name == playing and 0 or points) end
  return score
end

-- Whether the cave with this `number` may be flown: the one before it has been cleared, at any difficulty.
game.rule("is_open", function(args)
  local before = levels.all[args.number - 1]
  return not before or (profile.best[before.name] or state.cleared[before.name]) ~= nil
end)

-- Ends the game under a `title`.
game.rule("finish", function(args)
  local pods = 0
  for _ in pairs(state.cleared) do pods = pods + 1 end
  local summary = ("%d of %d pods"):format(pods, #levels.all)
  game.finish { title = args.title, scores = { progress.score() }, summary = summary, ranked = progress.score() > 0 }
end)

---@return lib.Item[]
local function items()
  local list = {}
  for number, level in ipairs(levels.all) do
    local is_open, best = game.call("is_open", { number = number }), progress.best(level)
    local time = (best and "BEST " or "PAR ") .. progress.clock(best or level.par)
    list[number] = {
      label = level.name, number = number, color = level.color, disabled = not is_open,
      note = is_open and time or "LOCKED",
      text = is_open and level.hint or "Bring out the pod of the cave before this one.",
    }
  end
  return list
end

local CAVES = game.define("lib:menu", "caves", {
  help = "The choice of level",
  title = "Choose a cave", color = "#5ff2c4", items = items, icon = art.badge, back = "End the game",
  choose = function(item) cave.enter(item.number) end,
  closed = function() game.call("finish", { title = "SAFELY HOME" }) end,
  pilot = function() return next(state.cleared) and math.min(state.level + 1, #levels.all) or state.level end,
})

-- A game opens on the furthest cave that is open.
game.on("start", "begin", function()
  local furthest = 1
  while levels.all[furthest + 1] and game.call("is_open", { number = furthest + 1 }) do furthest = furthest + 1 end
  cave.enter(furthest)
  game.after(0, "arrived")
end)

-- A person gets the menu. The autopilot, which flies behind the title, goes straight into any cave.
game.on("arrived", "offer_caves", function()
  if game.autopilot(1) then return cave.enter(math.random(#levels.all)) end
  menu.open(CAVES, { focus = state.level })
end)

-- Keeps the points, and the time if it is a person's best.
game.on("escaped", "keep_result", function(level, seconds)
  state.cleared[level.name] = math.max(state.trip.points, state.cleared[level.name] or 0)
  if game.autopilot(1) or seconds >= (progress.best(level) or math.huge) then return end
  profile.best[level.name] = profile.best[level.name] or {}
  profile.best[level.name][game.get("cavern.difficulty")] = seconds
  state.trip.is_record = true
end)

-- After the last cave the game is won. After any other it is back to the menu.
game.on("departed", "move_on", function()
  if state.level == #levels.all then return game.call("finish", { title = "OUT OF THE DARK" }) end
  if game.autopilot(1) then return cave.enter(state.level + 1) end
  menu.open(CAVES, { focus = state.level + 1 })
end)

return progress
