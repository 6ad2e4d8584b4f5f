-- What a challenge is.
local choose = require "lib:choose"

---One attempt. It is state, and a challenge may add fields of its own.
---@class challenges.Run
---@field ticks integer Since it began.
---@field seconds number Likewise.
---@field count integer For the challenge to count with. It begins at 0.
---@field shots integer Fired so far.
---@field [string] any

local UNITS = { "time", "endurance", "count", "shots" }
local CONTROLS = { fire = true, thrust = true, shield = true, hyperspace = true }

game.define("kind", "challenges:challenge", {
  help = "A short test of skill. Its functions get the attempt, a `challenges.Run`, as their first argument",
  fields = {
    label = { type = "string", required = true },
    text = { type = "string", required = true, help = "The goal, in a sentence or two" },
    order = { type = "number", default = 1000, help = "Lower ones are listed first" },
    measure = { type = "string", choices = UNITS, default = "time", help = "The result: the `time` or `shots` that it "
      .. "took to reach the goal, where less is better; or the `endurance` or `count` at the end, where more is" },
    medals = { type = "table", required = true, help = "The results that earn bronze, silver and gold" },
    goal = { type = "integer", min = 1, help = "It ends when `run.count` reaches this" },
    limit = { type = "number", default = 60, min = 1, help = "Seconds after which it ends anyway" },
    noun = { type = "string", default = "", help = "What `run.count` counts, such as RINGS" },
    controls = { type = "strings", default = { "fire", "thrust", "shield", "hyperspace" },
      help = "Those that work. Turning always does" },
    modify = { type = "table", default = {}, help = "For each tunable's name, a change as `game.modify` takes it" },
    ship = { type = "table", default = {}, help = "Its `x`, `y` and `angle` at the start. Default: the middle" },
    lively = { type = "boolean", default = false, help = "The autopilot shows it behind the title" },
    start = { type = "function", help = "Lays it out. Random numbers are the same at each attempt" },
    tick = { type = "function", help = "(run, dt)" },
    destroyed = { type = "function", help = "(run, target, by) A rock or an enemy has been destroyed" },
    draw = { type = "function", help = "Draws on the field" },
    pilot = { type = "function", help = "(run, ship) Flies it for the autopilot. Default: shoots what is nearest" },
  },
})

local kind = {}

---@return table[] definitions In the order of the menu.
function kind.all()
  local list = choose.definitions("challenges:challenge")
  table.sort(list, function(a, b) return a.order < b.order end)
  return list
end

---@param challenge table
---@return boolean
function kind.less_is_better(challenge) return challenge.measure == "time" or challenge.measure == "shots" end

---Whether a result is at least as good as another.
---@param challenge table
---@param result number
---@param other number
---@return boolean
function kind.matches(challenge, result, other)
  if kind.less_is_better(challenge) then return result <= other end
  return result >= other
end

---@param challenge table
---@param control string
---@return boolean
function kind.allows(challenge, control)
  for _, allowed in ipairs(challenge.controls) do
    if allowed == control then return true end
  end
  return false
end

---@param challenge table
---@return string? problem
local function find_problem(challenge)
  local medals = challenge.medals
  for medal = 1, 3 do
    if #medals ~= 3 or type(medals[medal]) ~= "number" then return "needs three numbers in 'medals'" end
    if medal > 1 and kind.matches(challenge, medals[medal - 1], medals[medal]) then
      return "needs its 'medals' from the easiest to the hardest: bronze, silver, gold"
    end
  end
  if kind.less_is_better(challenge) and not challenge.goal then return "needs a 'goal' to reach" end
  for _, control in ipairs(challenge.controls) do
    if not CONTROLS[control] then
      return ("has '%s' in 'controls'; use fire, thrust, shield or hyperspace"):format(control)
    end
  end
end

local function check_all()
  for _, challenge in ipairs(kind.all()) do
    local problem = find_problem(challenge)
    if problem then error(("challenge '%s' %s"):format(challenge.id, problem), 0) end
  end
end

game.on("start", check_all)
game.on("reloaded", check_all)

return kind
