-- What the seed means: a date, and one twist of each sort.
local choose = require "lib:choose"
local stream = require "stream"

local SORTS = { "gift", "peril", "quirk" }
local MONTHS = { "JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE", "JULY", "AUGUST", "SEPTEMBER", "OCTOBER",
  "NOVEMBER", "DECEMBER" }
local LENGTHS = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 }

game.define("kind", "daily:twist", {
  help = "A change of rules that a day may have",
  fields = {
    sort = { type = "string", choices = SORTS, required = true, help = "A day has one of each" },
    label = { type = "string", required = true },
    text = { type = "string", required = true, help = "What it does, in a line" },
    modify = { type = "table", default = {}, help = "For each tunable's name, a change as `game.modify` takes it" },
    mineral = { type = "mineral", help = "Every other rock of each wave is made of it" },
    powerup = { type = "powerup", help = "Ships have it for the first part of each wave" },
    wave = { type = "function", help = "(number) Called as each wave begins, with random numbers of its own" },
    tick = { type = "function", help = "(dt) Called on each tick" },
  },
})

local state = game.state { twists = {} }

local day = {}

---The seed as a date, or as a number if it is none.
---@param seed integer
---@return string
function day.name(seed)
  local year, month, date = seed // 10000, seed // 100 % 100, seed % 100
  local is_leap = year % 4 == 0 and (year % 100 ~= 0 or year % 400 == 0)
  local length = month == 2 and is_leap and 29 or LENGTHS[month] or 0
  if year < 1970 or year > 9999 or date < 1 or date > length then return "SEED " .. seed end
  return ("%d %s %d"):format(date, MONTHS[month], year)
end

---The definitions of this game's twists.
---@return table[]
function day.twists()
  local list = {}
  for _, name in ipairs(state.twists) do list[#list + 1] = game.definition("daily:twist", name) end
  return list
end

---@param name string A twist's full name.
---@return boolean
function day.has(name)
  for _, held in ipairs(state.twists) do
    if held == name then return true end
  end
  return false
end

-- The full name of today's twist of this `sort`. Each has a lot of its own and the highest wins, so a twist that is
-- added to the pool changes only the days that it wins.
game.rule("choose_twist", function(args)
  local chosen, highest = nil, -1
  for _, twist in ipairs(choose.definitions("daily:twist", function(twist) return twist.sort == args.sort end)) do
    local lot = stream.number(twist.id)
    if lot > highest then chosen, highest = twist.id, lot end
  end
  return chosen
end)

local function draw_twists()
  if state.twists[1] then return end
  for _, sort in ipairs(SORTS) do state.twists[#state.twists + 1] = game.call("choose_twist", { sort = sort }) end
  game.figure("Day", day.name(game.seed))
  for _, twist in ipairs(day.twists()) do
    for tunable, change in pairs(twist.modify) do game.modify(tunable, twist.id, change) end
    game.figure((twist.sort:gsub("^%l", string.upper)), twist.label)
  end
end

-- The default game starts first, and its ships and first wave must already be twisted.
game.wrap("asteroids:seat_players", function(inner)
  draw_twists()
  return inner()
end)

-- Draws the twists if this mod is turned on in the middle of a game.
game.on("start", "join_late", draw_twists)

-- Runs the twists that act on every tick.
game.on("tick", "run_twists", function(dt)
  for _, twist in ipairs(day.twists()) do
    if twist.tick then twist.tick(dt) end
  end
end)

return day
